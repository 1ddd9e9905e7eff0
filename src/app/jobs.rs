//! Work that is too slow for the loop's own thread. A job's type fixes its answer's type.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use super::{Context, DraftOffer, Effect, Listing};
use crate::ai::Request;
use crate::coach::{Advice, Care, Findings, Inquiry, Review};
use crate::engine::{Action, Game, Point};
use crate::protocol::manager::BrainError;
use crate::puzzle::{Attempt, Judgement};
use crate::study::Collection;

pub(crate) trait Job: Sized {
    type Answer: Send + 'static;

    fn into_work(self) -> Work;
}

macro_rules! jobs {
    ($($(#[$doc:meta])* $job:ident $fields:tt -> $answer:ty;)*) => {
        /// Any job, on its way to the runtime.
        #[derive(Debug)]
        pub enum Work { $($job(Box<$job>),)* }

        $($(#[$doc])* #[derive(Debug)] pub struct $job $fields

        impl Job for $job {
            type Answer = $answer;

            fn into_work(self) -> Work {
                Work::$job(Box::new(self))
            }
        })*
    };
}

jobs! {
    /// The next action of the computer or a brain.
    FindMove { pub game: Game, pub request: Request, pub mover: Mover } -> Result<Action, BrainError>;
    /// Would the computer, which is not to move, accept a draw?
    WeighDraw { pub game: Game } -> bool;
    FindHint { pub game: Game } -> Option<Advice>;
    /// Answers with the review so far, again and again until it is finished.
    ReviewGame { pub game: Game, pub care: Care } -> Review;
    /// Answers again and again, until the findings are done.
    Analyse { pub inquiry: Inquiry } -> Findings;
    /// The games of a file or folder, or else the player's own.
    ReadGames { pub path: Option<String> } -> Reading;
    /// The latest draft of a file, or of anything.
    FindDraft { pub file: Option<String> } -> Option<DraftOffer>;
    JudgeMove { pub attempt: Attempt, pub point: Point } -> (Attempt, Judgement);
    /// Answers with the past games, latest first, in batches. An empty batch is the last.
    ListGames {} -> Vec<Listing>;
    /// The latest game that can be resumed.
    FindUnfinished {} -> Option<Listing>;
}

pub enum Reading {
    /// So many games have been read.
    SoFar(usize),
    Done(Result<Arc<Collection>, String>),
}

#[derive(Clone, Debug)]
pub enum Mover {
    /// It answers no sooner than `pace` from now.
    Computer {
        pace: Duration,
        repeatable: bool,
    },
    Brain {
        command: String,
    },
}

/// Names one job. Never reused, so a late answer cannot land on another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

/// An answer on its way back. Only the [`Pending`] that holds its ticket can open it.
#[derive(Debug)]
pub struct Answer(Ticket, Option<Box<dyn Any + Send>>);

impl Answer {
    pub(crate) fn new<J: Job>(ticket: Ticket, answer: J::Answer) -> Self {
        Self(ticket, Some(Box::new(answer)))
    }
}

/// The job of one kind that a screen is waiting for, if any.
pub(crate) struct Pending<J>(Option<Ticket>, PhantomData<J>);

impl<J: Job> Pending<J> {
    pub const NONE: Self = Self(None, PhantomData);

    pub fn start(&mut self, job: J, cx: &mut Context) {
        self.cancel(cx);
        let ticket = *self.0.insert(cx.new_ticket());
        cx.run(Effect::Start(ticket, job.into_work()));
    }

    /// Stops the worker, and makes any answer that is still on its way stale.
    pub fn cancel(&mut self, cx: &mut Context) {
        if let Some(ticket) = self.0.take() {
            cx.run(Effect::Cancel(ticket));
        }
    }

    pub const fn is_live(&self) -> bool {
        self.0.is_some()
    }

    /// The answer, if it is this job's. More may follow.
    pub fn receive(&self, Answer(ticket, value): &mut Answer) -> Option<J::Answer> {
        let value = value.take_if(|_| self.0 == Some(*ticket))?;
        value.downcast().ok().map(|answer| *answer)
    }

    /// The answer, if it is this job's, which is then done.
    pub fn finish(&mut self, answer: &mut Answer, cx: &mut Context) -> Option<J::Answer> {
        self.receive(answer).inspect(|_| self.cancel(cx))
    }
}
