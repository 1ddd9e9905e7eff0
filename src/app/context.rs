//! What every screen shares while it handles an event.

use std::time::Instant;

use super::Effect;
use super::jobs::Ticket;
use crate::settings::{Lang, Settings};
use crate::text::Say;

pub struct Context {
    /// Their set-up is that of the game being played, and so what the next one starts from.
    pub settings: Settings,
    /// When the event being handled arrived.
    pub now: Instant,
    pub message: Option<Message>,
    /// Why the last save failed, until one works.
    pub save_error: Option<String>,
    /// How somebody on another machine starts this program.
    pub ssh_command: Option<String>,
    effects: Vec<Effect>,
    /// Numbers tickets and messages.
    count: u64,
    rng: fastrand::Rng,
}

/// The line under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// Tells a message from an earlier one in the same words.
    number: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Stays while the cursor moves.
    News,
    /// Goes at the next key or move.
    Problem,
}

impl Context {
    pub fn new(settings: Settings, now: Instant, seed: u64) -> Self {
        Self {
            settings,
            now,
            message: None,
            save_error: None,
            ssh_command: None,
            effects: Vec::new(),
            count: 0,
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    pub const fn lang(&self) -> Lang {
        self.settings.look.lang
    }

    pub fn say(&self, phrase: &impl Say) -> String {
        phrase.say(self.lang())
    }

    pub fn tell(&mut self, phrase: &impl Say) {
        self.show(self.say(phrase), Tone::News);
    }

    pub fn warn(&mut self, phrase: &impl Say) {
        self.show(self.say(phrase), Tone::Problem);
    }

    /// Warns of the error, if there is one.
    pub fn report(&mut self, result: Result<(), impl Say>) {
        result.unwrap_or_else(|error| self.warn(&error));
    }

    fn show(&mut self, text: String, tone: Tone) {
        let Ticket(number) = self.new_ticket();
        self.message = Some(Message { text, tone, number });
    }

    pub fn clear_problem(&mut self) {
        self.message.take_if(|shown| shown.tone == Tone::Problem);
    }

    pub fn run(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) const fn new_ticket(&mut self) -> Ticket {
        self.count += 1;
        Ticket(self.count)
    }

    pub fn random(&mut self) -> u64 {
        self.rng.u64(..)
    }
}
