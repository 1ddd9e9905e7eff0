//! Stones on a grid.

use std::fmt;

use super::{Color, MoveError, Point, Size};

const SIDE: usize = Size::MAX_SIDE as usize;

/// A position, with no history and no side to move.
///
/// ```
/// use gomoku::engine::{Board, Color, Rule, Size};
///
/// let mut board = Board::new(Size::default());
/// for point in ["d4", "e5", "f6", "g7", "h8", "i9"] {
///     board.place(point.parse()?, Color::Black)?;
/// }
/// // Six in a row wins only where the rule allows more than five.
/// assert!(board.win_through("f6".parse()?, Rule::Freestyle).is_some());
/// assert!(board.win_through("f6".parse()?, Rule::Standard).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// As large as the largest board, so that every `Point` is a valid index.
    cells: [[Option<Color>; SIDE]; SIDE],
    stones: usize,
}

impl Board {
    /// An empty board.
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            cells: [[None; SIDE]; SIDE],
            stones: 0,
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if the point is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        self.cells[usize::from(point.row)][usize::from(point.column)]
    }

    /// Whether the point is on the board and has no stone.
    pub fn is_free(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    /// The number of stones of both colours.
    pub const fn stone_count(&self) -> usize {
        self.stones
    }

    /// Whether every point has a stone.
    pub const fn is_full(&self) -> bool {
        self.stones == self.size.area()
    }

    /// Every stone, column by column.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size
            .points()
            .filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Puts a stone on a free point, whoever's turn it might be.
    pub fn place(&mut self, point: Point, color: Color) -> Result<(), MoveError> {
        self.check_free(point)?;
        self.put(point, color);
        Ok(())
    }

    /// Takes the stone off a point, and returns it if there was one.
    pub fn remove(&mut self, point: Point) -> Option<Color> {
        let stone = self.cells[usize::from(point.row)][usize::from(point.column)].take();
        self.stones -= usize::from(stone.is_some());
        stone
    }

    pub(super) fn check_free(&self, point: Point) -> Result<(), MoveError> {
        if !self.size.contains(point) {
            Err(MoveError::OffBoard(point, self.size))
        } else if self.get(point).is_some() {
            Err(MoveError::Occupied(point))
        } else {
            Ok(())
        }
    }

    /// Puts a stone on a point that is known to be free.
    pub(super) fn put(&mut self, point: Point, color: Color) {
        self.cells[usize::from(point.row)][usize::from(point.column)] = Some(color);
        self.stones += 1;
    }
}

/// A diagram of `X`, `O` and `.`, so that a failed assertion shows the position.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.rows()).rev() {
            writeln!(f)?;
            for column in 0..self.size.columns() {
                f.write_str(match self.get(Point { column, row }) {
                    Some(Color::Black) => " X",
                    Some(Color::White) => " O",
                    None => " .",
                })?;
            }
        }
        Ok(())
    }
}
