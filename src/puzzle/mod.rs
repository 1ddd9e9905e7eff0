//! Puzzles: the embedded set, an attempt at one, and the player's progress through them.

mod attempt;
mod id;
mod progress;
mod set;
#[cfg(test)]
mod tests;

use crate::engine::{Game, Move};

pub(crate) use attempt::{Attempt, Cost, Judgement};
pub(crate) use id::Id;
pub(crate) use progress::Progress;

/// A position with a proved answer for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    /// What it is there to teach, if it is one of the first few.
    pub(crate) lesson: Option<Lesson>,
    /// From 1 to [`Puzzle::TOP_GRADE`].
    pub(crate) grade: u8,
    /// The position, with the moves that led to it.
    pub(crate) game: Game,
    /// The win against the longest defence, or the one move that defends.
    pub(crate) solution: Vec<Move>,
}

impl Puzzle {
    pub(crate) const TOP_GRADE: u8 = 8;
}

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Win by force, which takes this many of the player's moves, the five included.
    Win { moves: usize },
    /// Find the only move that does not lose by force.
    Defend,
}

/// An idea that a first puzzle teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    /// Complete a row of five.
    Five,
    /// A four must be blocked.
    BlockFour,
    /// An open three becomes an open four, which cannot be stopped.
    OpenThree,
    FourThree,
    DoubleThree,
}
