//! Where points are on the screen. Rows are flipped here, and nowhere else in the interface.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::engine::{Point, Size};
use crate::ui::widgets::scroll;

/// How many cells a board takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    /// From one point to the next. A cell is about twice as tall as it is wide.
    across: u16,
    down: u16,
    /// Beside the first and the last column.
    left: u16,
    right: u16,
}

impl Scale {
    pub const SMALL: Self = Self {
        across: 2,
        down: 1,
        left: 4,
        right: 2,
    };
    pub const LARGE: Self = Self {
        across: 4,
        down: 2,
        left: 6,
        right: 4,
    };

    /// The width and height that show a whole board, with a rim above and letters below.
    pub fn extent(self, size: Size) -> (u16, u16) {
        let width = self.left + (u16::from(size.columns()) - 1) * self.across + 1 + self.right;
        (width, u16::from(size.rows()) * self.down + 2)
    }
}

/// The part of a board that is in view.
pub struct Grid {
    pub area: Rect,
    pub scale: Scale,
    pub columns: Range<u8>,
    pub rows: Range<u8>,
    /// The cell of the top left point in view.
    corner: Position,
}

impl Grid {
    /// Scrolls so that `focus` is in view. In a tiny window the margins go first.
    pub fn new(area: Rect, scale: Scale, size: Size, focus: Point) -> Self {
        let (left, right) = if area.width >= 9 {
            (scale.left, scale.right)
        } else {
            (u16::from(area.width >= 3), 0)
        };
        let (top, bottom) = match area.height {
            rows if rows >= scale.extent(size).1 => (1, 1),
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
        Self {
            area,
            scale,
            columns: window(
                focus.column(),
                (area.width - left - right).div_ceil(scale.across),
                size.columns(),
            ),
            rows: window(
                focus.row(),
                (area.height - top - bottom) / scale.down,
                size.rows(),
            ),
            corner: Position::new(area.x + left, area.y + top),
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|row| {
            self.columns
                .clone()
                .filter_map(move |column| Point::new(column, row))
        })
    }

    pub const fn x(&self, column: u8) -> u16 {
        self.corner.x + (column - self.columns.start) as u16 * self.scale.across
    }

    pub const fn y(&self, row: u8) -> u16 {
        self.corner.y + (self.rows.end - 1 - row) as u16 * self.scale.down
    }

    pub fn position(&self, point: Point) -> Option<Position> {
        let in_view = self.columns.contains(&point.column()) && self.rows.contains(&point.row());
        in_view.then(|| Position::new(self.x(point.column()), self.y(point.row())))
    }

    /// A click beside a point, or between two rows of the large board, counts for the nearest.
    pub fn point_at(&self, click: Position) -> Option<Point> {
        let reach = self.scale.across / 2;
        self.points().find(|&point| {
            let (x, y) = (self.x(point.column()), self.y(point.row()));
            x.abs_diff(click.x) <= reach && (y..y + self.scale.down).contains(&click.y)
        })
    }

    /// The column where row numbers end, if there is room for them.
    pub fn labels_end(&self) -> Option<u16> {
        (self.corner.x - self.area.x == self.scale.left)
            .then(|| self.corner.x - self.scale.across / 2)
    }

    /// The row of the column letters, if there is room for them.
    pub fn letters_y(&self) -> Option<u16> {
        self.area
            .bottom()
            .checked_sub(1)
            .filter(|&y| y > self.y(self.rows.start))
    }
}
