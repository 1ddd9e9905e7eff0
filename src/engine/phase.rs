//! Whose turn it is, or how the game ended.

use super::{Color, Foul, Line, Seat};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A stone, or under Renju a pass.
    Place {
        /// Who places it.
        seat: Seat,
        /// Its colour, which in an opening need not be that player's.
        color: Color,
    },
    /// A choice of colour.
    Choose {
        /// Who answers.
        seat: Seat,
        /// Whether [`Choice::PlaceTwo`](super::Choice::PlaceTwo) is still on offer.
        may_place_two: bool,
    },
    /// Nothing.
    Over(Outcome),
    /// The number of fifth moves.
    Declare {
        /// Who names it.
        seat: Seat,
    },
    /// A fifth move on offer.
    Offer {
        /// Who offers it.
        seat: Seat,
    },
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// What ended it.
    pub reason: Reason,
    /// The winning stones, when a row won.
    pub line: Option<Line>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A winning row, which some rules allow to be longer than five.
    Five,
    /// Black's foul under Renju.
    Foul(Foul),
    /// No free point is left.
    FullBoard,
    /// Both players passed in a row.
    TwoPasses,
    /// The loser gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// The loser ran out of time.
    Timeout,
}

impl Reason {
    /// The name that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Foul(foul) => foul.name(),
            Self::FullBoard => "full-board",
            Self::TwoPasses => "two-passes",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Timeout => "timeout",
        }
    }
}

impl Phase {
    pub(super) const fn won_by(line: Line) -> Self {
        Self::Over(Outcome {
            winner: Some(line.color()),
            reason: Reason::Five,
            line: Some(line),
        })
    }

    pub(super) const fn lost_by(loser: Color, reason: Reason) -> Self {
        Self::Over(Outcome {
            winner: Some(loser.other()),
            reason,
            line: None,
        })
    }

    pub(super) const fn drawn_by(reason: Reason) -> Self {
        Self::Over(Outcome {
            winner: None,
            reason,
            line: None,
        })
    }
}
