//! Openings, as a state machine with one file a rule.
//!
//! A [`Stage`] says what is legal, and who is next. Nothing else works that out: a
//! [`Game`](super::Game) holds the stage, and does as it says.

mod pro;
mod renju;
mod swap2;

use std::fmt;

pub(crate) use pro::Pro;
pub(crate) use renju::{Procedure, Renju, Task, twins};
pub(crate) use swap2::Swap2;

use super::{Action, Board, Color, MoveError, Point, Size};

/// How the first stones are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Anywhere.
    #[default]
    None,
    /// The first stone in the centre, and the third at least three lines from it.
    Pro,
    /// The first stone in the centre, and the third at least four lines from it.
    LongPro,
    /// One player places three stones; the other picks a colour, or adds two and hands back
    /// the pick.
    Swap2,
    /// One player places three stones, and the other picks a colour.
    Swap,
    /// Renju: a swap after each of five stones in growing squares, or ten fifth moves on offer.
    Taraguchi10,
    /// Renju: three stones and a swap; a fourth with a number up to 8 and a swap; so many offers.
    Soosyrv8,
    /// Renju: three stones with a number, and a swap; a fourth stone; so many offers.
    Yamaguchi,
    /// Renju: three stones and a swap; a fourth stone; two offers.
    Rif,
}

impl Opening {
    /// Every opening.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Pro,
        Self::LongPro,
        Self::Swap2,
        Self::Swap,
        Self::Taraguchi10,
        Self::Soosyrv8,
        Self::Yamaguchi,
        Self::Rif,
    ];

    /// The name that flags use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::Taraguchi10 => "taraguchi-10",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Yamaguchi => "yamaguchi",
            Self::Rif => "rif",
        }
    }

    /// Whether players know it only under Renju.
    pub(crate) const fn needs_renju(self) -> bool {
        matches!(Stage::first(self), Some(Stage::Renju(_)))
    }

    pub(super) fn shortest_side(self) -> u8 {
        Stage::first(self).map_or(Size::MIN_SIDE, Stage::shortest_side)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
    const fn shortest_side(self) -> u8 {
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
    /// `offers` are the fifth moves that are on offer.
    pub(super) fn step(
        self,
        action: Action,
        board: &Board,
        offers: &[Point],
    ) -> Result<(Option<Self>, Turn), MoveError> {
        let staged = |stage: fn(Swap2) -> Self| {
            move |(next, turn): (Option<Swap2>, Turn)| (next.map(stage), turn)
        };
        match self {
            Self::Pro(stage) => Ok((
                stage.step(action, board.size())?.map(Self::Pro),
                Turn::Owner,
            )),
            Self::Swap2(stage) => stage.step(action, true).map(staged(Self::Swap2)),
            Self::Swap(stage) => stage.step(action, false).map(staged(Self::Swap)),
            Self::Renju(stage) => stage
                .step(action, board, offers)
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
