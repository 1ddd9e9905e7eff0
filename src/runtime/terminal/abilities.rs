//! What the terminal has said that it can draw, and how large its window is.

use ratatui::layout::Size;

use super::pictures::Protocol;
use crate::settings::{Colors, Graphics, Look};
use crate::ui::picture::CellSize;

/// A VT340's, which sixel terminals that say nothing imitate.
const USUAL_CELL: CellSize = CellSize {
    width: 10,
    height: 20,
};

#[derive(Default)]
pub struct Abilities {
    pub kitty: bool,
    pub sixel: bool,
    /// As the terminal last answered.
    pub cell: Option<CellSize>,
}

/// What the system says of the window.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub size: Size,
    pub cell: Option<CellSize>,
}

impl Abilities {
    /// How to draw pictures, if the look and the terminal allow them.
    pub fn pictures(&self, look: Look, window: Window) -> Option<(Protocol, CellSize)> {
        let is_likely = |cell: &CellSize| {
            (4..=64).contains(&cell.width) && (cell.width..=128).contains(&cell.height)
        };
        let cell = window.cell.into_iter().chain(self.cell).find(is_likely);
        let kitty = Protocol::Kitty {
            stretches: cell.is_none(),
        };
        let protocol = match look.graphics {
            _ if look.ascii || look.colors == Colors::None => return None,
            Graphics::Kitty => kitty,
            Graphics::Sixel => Protocol::Sixel,
            Graphics::Auto if self.kitty => kitty,
            // A sixel picture of a guessed size would not line up with the cells.
            Graphics::Auto if self.sixel && cell.is_some() => Protocol::Sixel,
            Graphics::Auto | Graphics::Text => return None,
        };
        Some((protocol, cell.unwrap_or(USUAL_CELL)))
    }
}

impl Window {
    pub fn measure() -> Self {
        let window = crossterm::terminal::window_size().ok();
        let cells = match cfg!(unix) {
            true => window.as_ref().map(|window| (window.columns, window.rows)),
            false => crossterm::terminal::size().ok(),
        };
        // A pseudo-terminal that nobody has sized says 0x0.
        let (columns, rows) = cells
            .filter(|&(columns, rows)| columns > 0 && rows > 0)
            .unwrap_or((80, 24));
        let cell = window.map(|window| CellSize {
            width: window.width / columns,
            height: window.height / rows,
        });
        Self {
            // Nothing is drawn beyond this, and a cell costs memory.
            size: Size::new(columns.min(500), rows.min(200)),
            cell: cell.filter(|cell| cell.width > 0),
        }
    }
}
