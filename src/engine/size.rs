//! The size of a board.

use std::{fmt, str::FromStr};

use super::point::{self, Point};

/// Columns and rows, each from 5 to 26. Written `19` or `20x15`; 15x15 by default.
///
/// ```
/// use gomoku::engine::Size;
///
/// let size: Size = "20x15".parse()?;
/// assert_eq!((size.columns(), size.rows()), (20, 15));
/// assert!(size.contains("t15".parse()?) && !size.contains("a16".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// The size is malformed or out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is N or COLUMNSxROWS, each side from 5 to 26 (like 19 or 20x15)")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The shortest side that holds a five.
    pub const MIN_SIDE: u8 = 5;
    /// The longest side that the alphabet can letter.
    pub const MAX_SIDE: u8 = point::MAX_SIDE;

    /// A size with both sides in range.
    pub fn new(columns: u8, rows: u8) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&columns) && sides.contains(&rows) {
            Ok(Self { columns, rows })
        } else {
            Err(SizeError)
        }
    }

    /// The width.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The height.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// Whether the point is on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.columns && point.row < self.rows
    }

    /// The middle point; on an even side, the upper or right one of the two.
    pub const fn centre(self) -> Point {
        Point {
            column: self.columns / 2,
            row: self.rows / 2,
        }
    }

    /// Whether a board has a dot there: at the centre, and where the fourth lines cross, or on a
    /// small board the third.
    pub(crate) fn has_star_at(self, point: Point) -> bool {
        let is_star_line = |index: u8, side: u8| {
            let inset = if side >= 13 { 3 } else { 2 };
            side >= 8 && (index == inset || index == side - 1 - inset)
        };
        point == self.centre()
            || is_star_line(point.column(), self.columns())
                && is_star_line(point.row(), self.rows())
    }

    /// Every point, column by column from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.columns)
            .flat_map(move |column| (0..self.rows).map(move |row| Point { column, row }))
    }

    /// The point of this board that is nearest to a column and row, which may lie outside it.
    pub(crate) fn nearest(self, column: i32, row: i32) -> Point {
        let within = |value: i32, side: u8| value.clamp(0, i32::from(side) - 1) as u8;
        Point {
            column: within(column, self.columns),
            row: within(row, self.rows),
        }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            columns: 15,
            rows: 15,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.columns, self.rows))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError);
        Self::new(side(columns)?, side(rows)?)
    }
}
