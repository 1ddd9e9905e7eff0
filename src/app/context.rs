//! What every screen shares while it handles an event.

use std::time::Instant;

use super::commands::Command;
use super::event::Effect;
use super::keys::Key;
use super::learning::Learner;
use super::requests::{Answer, Change, Rate, Request, Save, Ticket};
use super::visit::Visit;
use crate::club::message::{self, ToClub};
use crate::drill;
use crate::rating::{History, RatedGame};
use crate::settings::{self, Lang, Settings, Setup};
use crate::text::Say;

#[derive(Debug)]
pub struct Context {
    /// Their set-up is the one that the program was started with. Each game has its own.
    pub settings: Settings,
    /// When the event being handled arrived.
    pub now: Instant,
    pub message: Option<Message>,
    /// Why something has not been saved, for as long as anything has not.
    pub save_error: Option<String>,
    /// What a new game starts from: the last game's set-up, even on another day.
    pub next_setup: Setup,
    pub history: History,
    /// As of the last time that the menu, a lesson or a puzzle was opened.
    pub learner: Learner,
    /// `None` for a guest, whose runtime cannot reach the account.
    pub account: Option<Account>,
    /// `None` unless the player is a visitor to a club, whose account is a folder there.
    pub club: Option<Visit>,
    effects: Vec<Effect>,
    tickets: u64,
    last_save: Option<Ticket>,
    last_rating: Option<Ticket>,
    rng: fastrand::Rng,
}

/// The login that the program runs under.
#[derive(Debug, Default)]
pub struct Account {
    pub name: Option<String>,
    /// How somebody on another machine starts this program.
    pub ssh_command: Option<String>,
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
    pub fn new(settings: Settings, account: Option<Account>, now: Instant, seed: u64) -> Self {
        Self {
            next_setup: settings.setup.clone(),
            settings,
            now,
            message: None,
            save_error: None,
            history: History::default(),
            learner: Learner::default(),
            account,
            club: None,
            effects: Vec::new(),
            tickets: 0,
            last_save: None,
            last_rating: None,
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    /// The name that the other player of a hosted game sees.
    pub fn public_name(&self) -> Option<String> {
        let chosen = self.settings.setup.names[0].clone();
        chosen.or_else(|| self.account.as_ref()?.name.clone())
    }

    pub const fn lang(&self) -> Lang {
        self.settings.look.lang
    }

    /// Whether the game is played line by line.
    pub const fn is_plain(&self) -> bool {
        self.settings.look.plain
    }

    pub fn say(&self, phrase: &impl Say) -> String {
        phrase.say(self.lang())
    }

    /// How a sentence tells the player to run a command: by its key if it has one, and else by
    /// its name.
    pub fn how_to_run(&self, command: Command) -> String {
        match command.key() {
            _ if self.is_plain() => format!("'{}'", command.name()),
            Some(Key::Char(key)) => key.to_string(),
            _ => format!(":{}", command.name()),
        }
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

    /// Warns of the error, if there is one.
    pub fn report(&mut self, result: Result<(), impl Say>) {
        if let Err(error) = result {
            self.warn(&error);
        }
    }

    pub fn clear_problem(&mut self) {
        self.message.take_if(|shown| shown.tone == Tone::Problem);
    }

    pub fn random(&mut self) -> u64 {
        self.rng.u64(..)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn request(&mut self, request: impl Into<Request>) -> Ticket {
        self.tickets += 1;
        let ticket = Ticket(self.tickets);
        self.emit(Effect::Request(ticket, request.into()));
        ticket
    }

    pub fn save(&mut self, change: Change) {
        self.last_save = Some(self.request(Save { change }));
    }

    pub fn reschedule(&mut self, update: drill::Update) {
        self.learner.schedule.apply(&update);
        // An empty schedule needs no file.
        if !self.learner.schedule.is_empty() {
            self.save(Change::Drill(update));
        }
    }

    /// Counts a game for the rating, unless it has been counted.
    pub fn rate(&mut self, game: RatedGame) {
        if self.history.add(game) {
            self.last_rating = Some(self.request(Rate { game }));
        }
    }

    /// Keeps a set-up for the next game, today or on another day.
    pub fn remember(&mut self, setup: &Setup) {
        self.next_setup = Setup {
            moves: String::new(),
            ..setup.clone()
        };
        self.save(Change::LastGame(settings::remembered(setup)));
    }

    /// Each of these answers covers all that went before it, so only the last of a kind matters.
    pub(super) fn take_answer(&mut self, answer: &mut Answer) {
        if let Some(result) = answer.take::<Save>(self.last_save) {
            self.save_error = result.err();
        }
        if let Some(Some(history)) = answer.take::<Rate>(self.last_rating) {
            self.history = history;
        }
    }
}

/// What a screen can do at a club.
impl Context {
    /// The server's time, in seconds since 1970.
    pub fn club_time(&self) -> i64 {
        let (moment, timestamp) = self
            .club
            .as_ref()
            .map_or((self.now, 0), |visit| visit.epoch);
        timestamp
            + self
                .now
                .saturating_duration_since(moment)
                .as_secs()
                .cast_signed()
    }

    pub(super) fn ask_club(&mut self, command: Command, request: message::Request) {
        if let Some(visit) = &mut self.club {
            visit.asked.push_back(command);
            self.emit(Effect::Club(ToClub::Ask(request)));
        }
    }

    /// Tells of something that may have come unasked.
    pub(super) fn announce(&mut self, phrase: &impl Say) {
        if !self.is_plain() {
            return self.tell(phrase);
        }
        let text = self.say(phrase);
        if let Some(visit) = &mut self.club {
            visit.add_news(text);
        }
    }

    pub(super) fn note_activity(&mut self) {
        if let Some(visit) = &mut self.club
            && visit.note_activity(self.now)
        {
            self.emit(Effect::Club(ToClub::Active));
        }
    }

    pub(super) fn ring(&mut self) {
        if self.settings.look.bell {
            self.emit(Effect::Bell);
        }
    }
}
