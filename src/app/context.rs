//! What every screen shares while it handles an event.

use std::time::Instant;

use super::{Effect, Prefs, Question, Ticket};
use crate::text::Say;

pub struct Context {
    pub prefs: Prefs,
    /// When the event being handled arrived.
    pub now: Instant,
    pub message: Option<Message>,
    pub(super) effects: Vec<Effect>,
    tickets_issued: u64,
    rng: fastrand::Rng,
}

/// The line under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Stays while the cursor moves.
    News,
    /// Goes at the next key or move.
    Problem,
}

impl Context {
    pub fn new(prefs: Prefs, now: Instant, seed: u64) -> Self {
        Self {
            prefs,
            now,
            message: None,
            effects: Vec::new(),
            tickets_issued: 0,
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn say(&self, phrase: &impl Say) -> String {
        phrase.say(self.prefs.lang)
    }

    pub fn tell(&mut self, phrase: &impl Say) {
        self.message = Some(Message {
            text: self.say(phrase),
            tone: Tone::News,
        });
    }

    pub fn warn(&mut self, phrase: &impl Say) {
        self.message = Some(Message {
            text: self.say(phrase),
            tone: Tone::Problem,
        });
    }

    pub fn clear_problem(&mut self) {
        self.message
            .take_if(|message| message.tone == Tone::Problem);
    }

    pub fn run(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn random(&mut self) -> u64 {
        self.rng.u64(..)
    }
}

/// The one question that a screen is waiting on, if any.
#[derive(Debug, Default)]
pub struct Pending(Option<Ticket>);

impl Pending {
    pub fn ask(&mut self, question: Question, cx: &mut Context) {
        self.cancel(cx);
        cx.tickets_issued += 1;
        let ticket = Ticket(cx.tickets_issued);
        self.0 = Some(ticket);
        cx.run(Effect::Ask(ticket, question));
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

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.0 == Some(ticket)
    }
}
