//! What every screen shares while it handles an event.

use std::time::Instant;

use super::jobs::Ticket;
use super::{Effect, Learner};
use crate::rating::History;
use crate::settings::{Lang, Settings, Setup};
use crate::text::Say;

pub struct Context {
    /// Their set-up is that of the game being played.
    pub settings: Settings,
    /// When the event being handled arrived.
    pub now: Instant,
    pub message: Option<Message>,
    /// Why the last save failed, until one works.
    pub save_error: Option<String>,
    /// What the new-game dialog and `c` start from: the last game's, even on another day.
    pub next_setup: Setup,
    pub history: History,
    /// As of the last time that a lesson or a puzzle was opened.
    pub learner: Learner,
    pub account: Account,
    effects: Vec<Effect>,
    /// Numbers tickets and messages.
    count: u64,
    rng: fastrand::Rng,
}

/// The login that the program runs under.
#[derive(Default)]
pub struct Account {
    pub name: Option<String>,
    /// How somebody on another machine starts this program.
    pub ssh_command: Option<String>,
    /// False for a friend who was let in by a forced command.
    pub is_ours: bool,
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
            next_setup: settings.setup.clone(),
            settings,
            now,
            message: None,
            save_error: None,
            history: History::default(),
            learner: Learner::default(),
            account: Account {
                is_ours: true,
                ..Account::default()
            },
            effects: Vec::new(),
            count: 0,
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    /// The name that another login sees.
    pub fn public_name(&self) -> Option<String> {
        (self.settings.setup.names[0].clone()).or_else(|| self.account.name.clone())
    }

    /// Keeps a set-up for the next game, today or on another day.
    pub fn remember(&mut self, setup: &Setup) {
        self.next_setup = Setup {
            moves: String::new(),
            ..setup.clone()
        };
        let settings = Settings {
            setup: setup.clone(),
            ..Settings::default()
        };
        self.run(Effect::Remember(settings.entries(&Setup::REMEMBERED)));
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
