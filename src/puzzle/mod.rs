//! Puzzles and lessons: the embedded sets, an attempt at one, and the player's progress.

mod attempt;
mod course;
mod daily;
mod file;
mod id;
mod line;
mod made;
mod pick;
mod progress;
mod set;
mod story;
#[cfg(test)]
mod tests;

use crate::engine::{Game, Move};

pub(crate) use attempt::{Attempt, Cost, Judgement};
pub(crate) use course::Lesson;
pub(crate) use daily::{Day, Difficulty};
pub(crate) use id::Id;
pub(crate) use made::Missed;
pub(crate) use pick::{Among, Pick};
pub(crate) use progress::Progress;
pub(crate) use story::{Story, Theme};

/// A position with an answer for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    /// From 1 to [`Puzzle::TOP_GRADE`].
    pub(crate) grade: u8,
    /// The position, with the moves that led to it.
    pub(crate) game: Game,
    /// The win against the longest defence, or else one right move.
    pub(crate) solution: Vec<Move>,
}

impl Puzzle {
    pub(crate) const TOP_GRADE: u8 = 8;

    /// An estimate from its grade. A fuller board is harder to read.
    pub(crate) fn rating(&self) -> i32 {
        400 + 200 * i32::from(self.grade) + 3 * self.game.board().stone_count().min(60) as i32
    }

    pub(crate) fn theme(&self) -> Theme {
        Story::of(self, &self.solution).theme
    }
}

/// What the player is asked to do. Only lessons ask the last five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    /// Win by force, which takes this many of the player's moves, the five included.
    Win { moves: usize },
    /// Find the only move that does not lose by force.
    Defend,
    /// Stop a plain threat, in any way that holds.
    Block,
    /// Play next to one of the opponent's stones.
    Near,
    /// Play a move that is about as good as the best.
    Sound,
    /// Leave the game even.
    Even,
    /// Point at a foul.
    Foul,
}
