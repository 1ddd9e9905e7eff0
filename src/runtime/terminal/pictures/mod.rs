//! Keeps the terminal's pictures in step with the tiles of the frame.

mod kitty;
mod sixel;

use std::collections::HashMap;

pub use kitty::DELETE_ALL;

use super::pen::Pen;
use crate::ui::Paints;
use crate::ui::picture::{CellSize, Face, Image, Tile, paint};

/// Sixel keeps nothing, so painted tiles are kept here, up to so many pixels.
const KEPT_PIXELS: usize = 400_000;
/// xterm cuts a picture that is wider than 1,000 pixels, or than its window.
const WIDEST_STRIP: usize = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// `stretches` if the size of a cell is only a guess, so the terminal must fit the pictures.
    Kitty {
        stretches: bool,
    },
    Sixel,
}

/// All that the pixels of a tile depend on, besides the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub protocol: Protocol,
    pub cell: CellSize,
    pub paints: Paints,
}

type Key = (Face, u16, u16);

/// The pictures on the screen, since it was last cleared.
pub struct Pictures {
    style: Style,
    shown: Vec<Tile>,
    /// The ids of the images that kitty has.
    sent: HashMap<Key, usize>,
    painted: HashMap<Key, Image>,
}

fn key(tile: &Tile) -> Key {
    (tile.face.clone(), tile.area.width, tile.area.height)
}

impl Pictures {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            shown: Vec::new(),
            sent: HashMap::new(),
            painted: HashMap::new(),
        }
    }

    /// Whether the tiles cover just what the last ones did. If not, the screen has to be cleared:
    /// terminals differ in what else removes a picture.
    pub fn can_become(&self, tiles: &[Tile]) -> bool {
        let areas = |tiles: &[Tile]| tiles.iter().map(|tile| tile.area).collect::<Vec<_>>();
        self.shown.is_empty() || areas(&self.shown) == areas(tiles)
    }

    pub fn show(&mut self, tiles: Vec<Tile>, pen: &mut Pen) {
        let old = std::mem::take(&mut self.shown);
        let changed =
            (tiles.iter().enumerate()).filter(|&(index, tile)| old.get(index) != Some(tile));
        match self.style.protocol {
            Protocol::Kitty { stretches } => {
                for (index, tile) in changed {
                    self.place(index + 1, tile, old.get(index), stretches, pen);
                }
            }
            Protocol::Sixel => {
                self.draw_strips(&changed.map(|(_, tile)| tile).collect::<Vec<_>>(), pen)
            }
        }
        self.shown = tiles;
    }

    fn paint(&self, tile: &Tile) -> Image {
        let Style { cell, paints, .. } = self.style;
        let (width, height) = (tile.area.width * cell.width, tile.area.height * cell.height);
        paint(&tile.face, width.into(), height.into(), paints)
    }

    /// kitty keeps an image once it is sent. The new one goes on before the old one comes off.
    fn place(
        &mut self,
        slot: usize,
        tile: &Tile,
        old: Option<&Tile>,
        stretches: bool,
        pen: &mut Pen,
    ) {
        let new_id = self.sent.len() + 1;
        let id = *self.sent.entry(key(tile)).or_insert(new_id);
        if id == new_id {
            pen.text += &kitty::transmit(id, &self.paint(tile));
        }
        pen.go_to(tile.area.as_position());
        pen.text += &kitty::place(id, slot, stretches.then_some(tile.area.as_size()));
        if let Some(&old_id) = old.and_then(|old| self.sent.get(&key(old))) {
            pen.text += &kitty::remove(old_id, slot);
        }
    }

    /// Tiles that lie side by side go as one picture, which packs far better.
    fn draw_strips(&mut self, tiles: &[&Tile], pen: &mut Pen) {
        let adjoins = |a: &&Tile, b: &&Tile| (a.area.y, a.area.right()) == (b.area.y, b.area.x);
        for run in tiles.chunk_by(adjoins) {
            let columns = run.iter().map(|tile| tile.area.width).max().unwrap_or(1);
            let most = WIDEST_STRIP / usize::from(columns * self.style.cell.width);
            for strip in run.chunks(most.max(1)) {
                let images: Vec<_> = strip.iter().map(|tile| self.reduced(tile)).collect();
                // xterm wipes the cell of a picture that a visible cursor has rested on.
                pen.place_cursor(Some(strip[0].area.as_position()), true);
                pen.write_and_lose_place(&sixel::encode(&images));
            }
        }
    }

    fn reduced(&mut self, tile: &Tile) -> Image {
        if let Some(image) = self.painted.get(&key(tile)) {
            return image.clone();
        }
        let image = sixel::reduce_colors(self.paint(tile), self.style.paints.board);
        if (self.painted.values().map(|kept| kept.pixels.len())).sum::<usize>() > KEPT_PIXELS {
            self.painted.clear();
        }
        self.painted.insert(key(tile), image.clone());
        image
    }
}
