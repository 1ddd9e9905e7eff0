//! What players do, and why it can be refused.

use std::fmt;

use super::{Color, Foul, Point, Size};

/// One of the two players. A seat is not a colour: Swap2 hands out colours during the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Has Black until a Swap2 choice says otherwise.
    First,
    /// Has White until a Swap2 choice says otherwise.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays with an entry a seat.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// An answer to a Swap2 offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// Take Black. The opponent places the next stone.
    Black,
    /// Take White, and place the next stone.
    White,
    /// Add a white and a black stone, and let the opponent pick.
    PlaceTwo,
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The player to move places a stone.
    Place(Point),
    /// The player to move passes (Renju only).
    Pass,
    /// The player to move answers a Swap2 offer.
    Choose(Choice),
    /// This player gives up, on either player's turn.
    Resign(Seat),
    /// Both players accept a draw.
    AgreeDraw,
    /// This player's time has run out.
    Timeout(Seat),
}

impl Action {
    /// Every action but a stone. A format spells actions by an exhaustive match, and reads a
    /// word by finding it among these.
    pub(crate) const WITHOUT_POINT: [Self; 9] = [
        Self::Pass,
        Self::Choose(Choice::Black),
        Self::Choose(Choice::White),
        Self::Choose(Choice::PlaceTwo),
        Self::Resign(Seat::First),
        Self::Resign(Seat::Second),
        Self::Timeout(Seat::First),
        Self::Timeout(Seat::Second),
        Self::AgreeDraw,
    ];
}

/// An entry of the move list: a stone or a pass. Written `h8` or `--`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Whose turn it was.
    pub color: Color,
    /// Where the stone went; `None` for a pass.
    pub point: Option<Point>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.point {
            Some(point) => point.fmt(f),
            None => f.pad("--"),
        }
    }
}

/// Why an action is refused. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Nothing is accepted after the end.
    #[error("the game is already over")]
    GameOver,
    /// The board does not have the point.
    #[error("{0} is off the {1} board")]
    OffBoard(Point, Size),
    /// The point has a stone.
    #[error("{0} is already occupied")]
    Occupied(Point),
    /// The stone would be a foul. Only [`Game::check`](super::Game::check) says this.
    #[error("{0} is forbidden for Black ({1})")]
    Forbidden(Point, Foul),
    /// The opening puts the first stone on this point.
    #[error("the first stone goes in the centre, {0}")]
    NotCentre(Point),
    /// The opening keeps the third stone this many lines from the centre.
    #[error("the third stone goes at least {0} lines from the centre")]
    TooClose(u8),
    /// Only Renju has passes.
    #[error("passing is only allowed under Renju")]
    NoPassing,
    /// The stones of an opening cannot be passed up.
    #[error("passing is not allowed during the opening")]
    PassInOpening,
    /// A Swap2 offer is waiting for its answer.
    #[error("a colour must be chosen first")]
    MustChoose,
    /// That choice is not on offer.
    #[error("that choice is not on offer now")]
    NoSuchChoice,
}
