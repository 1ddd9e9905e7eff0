//! Openings, as a state machine with one file a rule.
//!
//! A [`Stage`] says what is legal, and who is next. Nothing else works that out: a
//! [`Game`](super::Game) holds the stage, and does as it says.

mod pro;
mod swap2;

pub(crate) use pro::Pro;
pub(crate) use swap2::Swap2;

use super::{Action, Color, MoveError, Opening, Size};

/// What an unfinished opening is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Pro(Pro),
    Swap2(Swap2),
}

/// Who follows a step of an opening. Stones alternate in colour, whoever places them.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    /// The owner of the next stone's colour places it.
    Owner,
    /// The same player places the next stone.
    Again,
    /// The opponent picks a colour.
    OpponentChooses { may_place_two: bool },
    /// The player has taken this colour, and the next stone's owner places it.
    Takes(Color),
}

impl Stage {
    pub(crate) const fn first(opening: Opening) -> Option<Self> {
        match opening {
            Opening::None => None,
            Opening::Pro => Some(Self::Pro(Pro::Centre { lines: 3 })),
            Opening::LongPro => Some(Self::Pro(Pro::Centre { lines: 4 })),
            Opening::Swap2 => Some(Self::Swap2(Swap2::Place { number: 1 })),
        }
    }

    /// The longer side of the smallest board with room for the opening.
    pub(super) const fn shortest_side(self) -> u8 {
        match self {
            Self::Pro(stage) => 2 * stage.lines(),
            Self::Swap2(_) => Size::MIN_SIDE,
        }
    }

    /// Whether the players may yet change colours.
    pub(super) const fn may_swap(self) -> bool {
        match self {
            Self::Pro(_) => false,
            Self::Swap2(_) => true,
        }
    }

    /// Refuses a stone, pass or choice, or gives the stage and the turn that follow it.
    pub(super) fn step(
        self,
        action: Action,
        size: Size,
    ) -> Result<(Option<Self>, Turn), MoveError> {
        match self {
            Self::Pro(stage) => Ok((stage.step(action, size)?.map(Self::Pro), Turn::Owner)),
            Self::Swap2(stage) => stage
                .step(action)
                .map(|(next, turn)| (next.map(Self::Swap2), turn)),
        }
    }
}

/// Why something other than a stone is refused when a stone is due.
const fn not_a_stone(action: Action) -> MoveError {
    match action {
        Action::Pass => MoveError::PassInOpening,
        _ => MoveError::NoSuchChoice,
    }
}
