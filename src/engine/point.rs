//! A point, written like `h8`.

use std::{fmt, str::FromStr};

/// The most columns or rows that a board has, since the alphabet letters the columns.
pub(super) const MAX_SIDE: u8 = 26;

/// One step, as (columns, rows), along each of the four kinds of line.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A point of the largest board. [`Size::contains`](super::Size::contains) says whether a smaller
/// one has it.
///
/// Columns are lettered from the left, `i` included, and row 1 is at the bottom.
///
/// ```
/// let point: gomoku::engine::Point = "H8".parse()?;
/// assert_eq!((point.column(), point.row()), (7, 7));
/// assert_eq!(point.to_string(), "h8");
/// # Ok::<(), gomoku::engine::PointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub(super) column: u8,
    pub(super) row: u8,
}

/// The text is not a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column letter and a row number from 1 to 26, like h8")]
#[non_exhaustive]
pub struct PointError;

impl Point {
    /// The point in this column and row, both counted from 0, if any board has it.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Self { column, row })
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The number of king's moves between two points.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column
            .abs_diff(other.column)
            .max(self.row.abs_diff(other.row))
    }

    /// The point `steps` along a direction, or back along it if `steps` is negative.
    pub(crate) fn step(self, (right, up): (i8, i8), steps: i8) -> Option<Self> {
        // Below 0 wraps to a number that is too large, so one check covers all four edges.
        Self::new(
            self.column.wrapping_add_signed(right * steps),
            self.row.wrapping_add_signed(up * steps),
        )
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, number) = (b'a' + self.column, self.row + 1);
        let text: &[u8] = if number < 10 {
            &[letter, b'0' + number]
        } else {
            &[letter, b'0' + number / 10, b'0' + number % 10]
        };
        f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        let (letter, number) = match *text.as_bytes() {
            [letter, units @ b'0'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return Err(PointError),
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column, number.wrapping_sub(1)).ok_or(PointError)
    }
}
