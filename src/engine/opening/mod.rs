//! Openings, as a state machine with one file a rule.
//!
//! A [`Stage`] says what is legal, and who is next. Nothing else works that out: a
//! [`Game`] holds the stage, and does as it says.

mod named;
mod pro;
mod renju;
mod swap2;

pub(crate) use named::NamedOpening;
pub(crate) use pro::Pro;
pub(crate) use renju::{Procedure, Renju, Task, twins};
pub(crate) use swap2::Swap2;

use super::{Action, Color, Game, MoveError, Opening, Size};

/// What an unfinished opening is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Pro(Pro),
    Swap2(Swap2),
    /// Swap2 without its two further stones.
    Swap(Swap2),
    Renju(Renju),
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
    /// The player has taken this colour, and Black offers a fifth move.
    TakesAndOffers(Color),
    /// The same player names the number of fifth moves.
    Declares,
    /// Black offers a fifth move.
    Offers,
    /// The opponent places the next stone.
    Opponent,
}

impl Turn {
    const SWAP: Self = Self::OpponentChooses {
        may_place_two: false,
    };
}

impl Stage {
    pub(crate) const fn first(opening: Opening) -> Option<Self> {
        match opening {
            Opening::None => None,
            Opening::Pro => Some(Self::Pro(Pro::Centre { lines: 3 })),
            Opening::LongPro => Some(Self::Pro(Pro::Centre { lines: 4 })),
            Opening::Swap2 => Some(Self::Swap2(Swap2::Place { number: 1 })),
            Opening::Swap => Some(Self::Swap(Swap2::Place { number: 1 })),
            Opening::Taraguchi10 => Some(Self::Renju(Renju::first(Procedure::Taraguchi))),
            Opening::Soosyrv8 => Some(Self::Renju(Renju::first(Procedure::Soosyrv))),
            Opening::Yamaguchi => Some(Self::Renju(Renju::first(Procedure::Yamaguchi))),
            Opening::Rif => Some(Self::Renju(Renju::first(Procedure::Rif))),
        }
    }

    /// The side of the smallest board with room for the opening.
    pub(super) const fn shortest_side(self) -> u8 {
        match self {
            Self::Pro(stage) => 2 * stage.lines(),
            Self::Swap2(_) | Self::Swap(_) => Size::MIN_SIDE,
            Self::Renju(stage) => stage.shortest_side(),
        }
    }

    /// Whether the players may yet change colours.
    pub(super) const fn may_swap(self) -> bool {
        match self {
            Self::Pro(_) => false,
            Self::Swap2(_) | Self::Swap(_) => true,
            Self::Renju(stage) => stage.may_swap(),
        }
    }

    /// Refuses a step of the opening, or gives the stage and the turn that follow it.
    pub(super) fn step(
        self,
        action: Action,
        game: &Game,
    ) -> Result<(Option<Self>, Turn), MoveError> {
        let staged = |stage: fn(Swap2) -> Self| {
            move |(next, turn): (Option<Swap2>, Turn)| (next.map(stage), turn)
        };
        match self {
            Self::Pro(stage) => Ok((
                stage.step(action, game.rules().size())?.map(Self::Pro),
                Turn::Owner,
            )),
            Self::Swap2(stage) => stage.step(action, true).map(staged(Self::Swap2)),
            Self::Swap(stage) => stage.step(action, false).map(staged(Self::Swap)),
            Self::Renju(stage) => stage
                .step(action, game)
                .map(|(next, turn)| (next.map(Self::Renju), turn)),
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
