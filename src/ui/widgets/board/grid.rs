//! Where points are on the screen. Rows are flipped here, and nowhere else in the interface.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::engine::{Point, Size};
use crate::ui::theme::Theme;
use crate::ui::widgets::scroll;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    Glyphs,
    Blocks,
    Pictures,
}

/// How a board is drawn, and how many cells that takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub drawing: Drawing,
    /// The tile of one point. A cell is about twice as tall as it is wide.
    pub across: u16,
    pub down: u16,
    /// The margins beside the tiles, and above and below them.
    left: u16,
    right: u16,
    rim: u16,
}

impl Scale {
    /// The scales that a theme can draw, largest first. The last has one row a point.
    pub fn all(theme: &Theme) -> impl Iterator<Item = Self> {
        let most = match theme.cell {
            // Larger pictures than this would only cost bytes.
            Some(cell) => (120 / cell.height).clamp(1, 6),
            None if theme.unicode && theme.has_color() => 5,
            None => 3,
        };
        (1..=most).rev().map(|down| Self::new(down, theme))
    }

    fn new(down: u16, theme: &Theme) -> Self {
        let across = 2 * down;
        let (drawing, across, left, right, rim) = match theme.cell {
            Some(cell) => {
                let square =
                    |rows: u16| ((rows * cell.height + cell.width / 2) / cell.width).max(2);
                let rim = down.div_ceil(3);
                (
                    Drawing::Pictures,
                    square(down),
                    square(rim),
                    square(rim),
                    rim,
                )
            }
            None if down == 1 => (Drawing::Glyphs, across, 4, 1, 1),
            None if theme.unicode && theme.has_color() => (Drawing::Blocks, across, 3, 2, 1),
            None => (Drawing::Glyphs, across, 4, 2, 1),
        };
        Self {
            drawing,
            across,
            down,
            left,
            right,
            rim,
        }
    }

    /// The width and height that show a whole board.
    pub fn extent(self, size: Size) -> (u16, u16) {
        let width = self.left + u16::from(size.columns()) * self.across + self.right;
        (width, u16::from(size.rows()) * self.down + 2 * self.rim)
    }
}

/// The part of a board that is in view.
pub struct Grid {
    pub area: Rect,
    pub scale: Scale,
    pub size: Size,
    pub columns: Range<u8>,
    pub rows: Range<u8>,
    /// The tiles of those points, together.
    pub inner: Rect,
}

impl Grid {
    /// Scrolls so that `focus` is in view. In a tiny window the margins go first.
    pub fn new(mut area: Rect, scale: Scale, size: Size, focus: Point) -> Self {
        let is_picture = scale.drawing == Drawing::Pictures;
        let (left, right) = match area.width >= scale.left + scale.right + 2 * scale.across {
            true => (scale.left, scale.right),
            false => (u16::from(area.width >= 3), 0),
        };
        let (top, bottom) = match area.height {
            rows if rows >= scale.extent(size).1 => (scale.rim, scale.rim),
            3.. if is_picture => (1, 1),
            rows if rows > u16::from(size.rows()) => (0, 1),
            // A row above and below the points says that there is more.
            5.. => (1, 2),
            _ => (0, 0),
        };
        let window = |focus: u8, room: u16, count: u8| {
            let visible = room.clamp(1, count.into()) as u8;
            let first = scroll(focus.into(), visible.into(), count.into()) as u8;
            first..first + visible
        };
        let columns = window(
            focus.column(),
            (area.width - left - right) / scale.across,
            size.columns(),
        );
        let rows = window(
            focus.row(),
            (area.height - top - bottom) / scale.down,
            size.rows(),
        );
        let (width, height) = (
            columns.len() as u16 * scale.across,
            rows.len() as u16 * scale.down,
        );
        let inner = Rect::new(area.x + left, area.y + top, width, height);
        if is_picture {
            (area.width, area.height) = (left + width + right, top + height + bottom);
        }
        Self {
            area,
            scale,
            size,
            columns,
            rows,
            inner,
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let row = |row| (self.columns.clone()).filter_map(move |column| Point::new(column, row));
        self.rows.clone().rev().flat_map(row)
    }

    /// The cells of a point that is in view.
    pub const fn tile(&self, column: u8, row: u8) -> Rect {
        let Scale { across, down, .. } = self.scale;
        let x = self.inner.x + (column - self.columns.start) as u16 * across;
        Rect::new(
            x,
            self.inner.y + (self.rows.end - 1 - row) as u16 * down,
            across,
            down,
        )
    }

    /// The cell at the middle of a tile, or else the one above and left of the middle.
    pub const fn middle(&self, column: u8, row: u8) -> Position {
        let tile = self.tile(column, row);
        Position::new(
            tile.x + (tile.width - 1) / 2,
            tile.y + (tile.height - 1) / 2,
        )
    }

    pub fn position(&self, point: Point) -> Option<Position> {
        let in_view = self.columns.contains(&point.column()) && self.rows.contains(&point.row());
        in_view.then(|| self.middle(point.column(), point.row()))
    }

    pub fn point_at(&self, click: Position) -> Option<Point> {
        (self.points()).find(|point| self.tile(point.column(), point.row()).contains(click))
    }

    /// Whether there is more board to the left, below, above and to the right.
    pub const fn goes_on(&self) -> [bool; 4] {
        [
            self.columns.start > 0,
            self.rows.start > 0,
            self.rows.end < self.size.rows(),
            self.columns.end < self.size.columns(),
        ]
    }

    /// Writes `offset` columns from a cell, but never outside the board.
    pub fn write(&self, at: Position, offset: i16, text: &str, style: Style, buffer: &mut Buffer) {
        let x = at.x.wrapping_add_signed(offset);
        if self.area.contains(Position::new(x, at.y)) {
            buffer.set_stringn(x, at.y, text, usize::from(self.area.right() - x), style);
        }
    }
}
