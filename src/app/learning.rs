//! What the course and the puzzles know of the player, and the ways in to them.

use super::screens::{Learn, Puzzles};
use super::{Context, Effect, Next};
use crate::puzzle::{Day, Missed, Pick, Progress, Puzzle};
use crate::text::Puzzling;

#[derive(Debug, Default)]
pub struct Learner {
    pub progress: Progress,
    pub missed: Missed,
    pub today: Day,
    /// Why a file cannot be read. It is left as it is, and puzzles go on under a warning.
    pub error: Option<String>,
}

/// The screen that the player is on the way to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Course,
    Puzzles(Pick),
}

impl Context {
    pub fn meet(&mut self, learner: Learner) {
        self.save_error.clone_from(&learner.error);
        self.learner = learner;
    }
}

pub(super) fn open(destination: Destination, cx: &mut Context) -> Next {
    match destination {
        Destination::Course => Next::Screen(Learn::new(cx).into()),
        Destination::Puzzles(pick) => match Puzzles::picked(pick, cx) {
            Some(puzzles) => Next::Screen(puzzles.into()),
            None => {
                cx.warn(&Puzzling::none(pick));
                Next::Stay
            }
        },
    }
}

pub(super) fn keep_missed(puzzles: Vec<Puzzle>, cx: &mut Context) {
    if !puzzles.is_empty() && cx.account.is_ours {
        cx.run(Effect::KeepMissed(puzzles));
    }
}
