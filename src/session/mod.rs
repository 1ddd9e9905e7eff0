//! A game being played, with no screen in it: seats, clocks, saving, and another login.
//!
//! Nothing here does I/O or reads a clock. What must be done is left as [`SessionEffect`]s.

mod clock;
mod guest;
mod host;
mod link;
mod player;
mod rated;
mod referee;
mod saved;
mod table;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use guest::{Connection, Guest, HostEvent};
pub use host::{GuestEvent, Host, Presence};
pub use link::Link;
pub use player::{Controller, Player};
pub use rated::Unrated;
pub use referee::{Attendance, Referee, Ruling};
pub use saved::{LoadError, Saved};
pub use table::{Aid, Scoreboard, Table};

use crate::engine::{Action, MoveError, Seat};
use crate::protocol::code::Codes;
use crate::protocol::link::{State, ToHost};
use crate::settings::Setup;

#[derive(Debug)]
pub struct Session {
    table: Table,
    link: Link,
    is_paused: bool,
    /// The player cannot see the game, so no clock runs.
    is_away: bool,
    /// Another try at a move is not a game to list or to resume.
    is_practice: bool,
    /// The computer's time and seed, which are saved with the game.
    think: Duration,
    seed: Option<u64>,
    /// Counts changes of position, so that a screen can tell when its own state is stale.
    revision: u64,
    effects: Vec<SessionEffect>,
}

/// Something for the runtime to do, in order.
#[derive(Debug)]
pub enum SessionEffect {
    /// Write the game's file, or remove it if the board is empty.
    Save(Box<Saved>),
    Link(LinkEffect),
}

/// Something for the sockets to do.
#[derive(Debug)]
pub enum LinkEffect {
    /// Let guests in under these codes.
    Listen(Codes),
    /// Send the game to the guest and the watchers.
    Broadcast(Box<State>),
    TellHost(ToHost),
    /// Close the sockets for good.
    Close,
}

/// Why the player at the keyboard cannot do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(MoveError),
    Paused,
    NotYourTurn,
    NotConnected,
    NothingToUndo,
    NothingToRedo,
    Declined,
}

/// What a step did to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    None,
    /// Something that is saved, but not the game.
    Details,
    Position,
}

impl Session {
    fn new(table: Table, link: Link, setup: &Setup) -> Self {
        Self {
            table,
            link,
            is_paused: false,
            is_away: false,
            is_practice: false,
            think: setup.think,
            seed: setup.seed,
            revision: 0,
            effects: Vec::new(),
        }
    }

    /// A game at this keyboard. One that starts with stones is saved at once.
    pub fn local(mut table: Table, setup: &Setup) -> Self {
        table.note_thinking_time(setup.think);
        let mut session = Self::new(table, Link::Local, setup);
        session.save();
        session
    }

    pub fn resume(saved: Saved, setup: &Setup, random: u64) -> Self {
        match saved.codes {
            Some(codes) => {
                Self::hosted(saved.table, Host::new(codes, Presence::Away, random), setup)
            }
            None => Self::new(saved.table, Link::Local, setup),
        }
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub const fn link(&self) -> &Link {
        &self.link
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn take_effects(&mut self) -> Vec<SessionEffect> {
        std::mem::take(&mut self.effects)
    }

    /// A stone, pass or choice of the player at the keyboard.
    pub fn take_turn(&mut self, action: Action) -> Result<(), Refusal> {
        match self.table.to_act() {
            None => Err(Refusal::Illegal(MoveError::GameOver)),
            Some(Controller::Keyboard) if self.is_paused => Err(Refusal::Paused),
            Some(Controller::Keyboard) => self.act(action),
            Some(_) => Err(Refusal::NotYourTurn),
        }
    }

    /// Takes an action here, or sends it to the host, whose game is the only truth.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if let Link::Guest(guest) = &mut self.link {
            self.table.game().check(action).map_err(Refusal::Illegal)?;
            let request = guest.request(action)?;
            self.tell_host(request);
        } else {
            self.table.act(action).map_err(Refusal::Illegal)?;
            self.note(Change::Position);
        }
        Ok(())
    }

    /// Goes back to a person's turn. With nobody at the keyboard it takes one step and pauses.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let watching = self.table.own_seat().is_none();
        let is_wanted = |seat| watching || self.table.controller(seat) == Controller::Keyboard;
        let steps = self.table.steps_back(is_wanted);
        self.table.undo(steps.ok_or(Refusal::NothingToUndo)?);
        self.table.aid = self.table.aid.max(Aid::Help);
        self.stepped();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let table = &mut self.table;
        if !table.redo() {
            return Err(Refusal::NothingToRedo);
        }
        while table.own_seat().is_some() && table.is_machines_turn() && table.can_redo() {
            table.redo();
        }
        self.stepped();
        Ok(())
    }

    fn stepped(&mut self) {
        let stays_still = self.is_paused || self.table.own_seat().is_none();
        self.note(Change::Position);
        self.is_paused = stays_still && !self.table.is_over();
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if is_paused {
            self.save_clock();
        }
    }

    /// Notes help in an unfinished game, at once on disk, so that quitting does not wipe it out.
    pub fn note_aid(&mut self, aid: Aid) {
        if aid > self.table.aid && !self.table.is_over() {
            self.table.aid = aid;
            self.note(Change::Details);
        }
    }

    /// Names the one person at a local game, or the first of two.
    pub fn rename(&mut self, name: Option<String>) {
        if self.link.is_local()
            && let Some(seat) = self.table.seat_of(Controller::Keyboard)
        {
            self.table.players[seat.index()].name = name;
            self.note(Change::Details);
        }
    }

    /// Leaves the game as it stands, to be resumed.
    pub fn close(&mut self) {
        self.withdraw_invitation();
        self.save_clock();
        if !self.link.is_local() {
            self.effects.push(SessionEffect::Link(LinkEffect::Close));
        }
    }

    pub fn reseat(&mut self, seat: Seat, player: Player) {
        self.table.players[seat.index()] = player;
        self.note(Change::Position);
    }

    pub const fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
    }

    /// Charges nobody for the time since the last event. A guest's clock follows the host's.
    pub fn forgive_time(&mut self, now: Instant) {
        match &mut self.link {
            Link::Local => {}
            Link::Host(host) => host.send_again(),
            Link::Guest(_) => return,
        }
        self.table.run_clock(false, now);
    }

    /// Lets time pass. A guest's clock is only a display: the host says when time is up.
    pub fn tick(&mut self, now: Instant) {
        if let Some(seat) = self.table.charge_clock(now)
            && self.link.guest().is_none()
        {
            self.act(Action::Timeout(seat)).ok();
        }
    }

    /// Follows every event: runs or stops the clock, and tells any other login what is new.
    /// Returns whether play goes on.
    pub fn sync(&mut self, is_attended: bool, now: Instant) -> bool {
        let is_running = is_attended && !self.is_paused && self.link.is_live();
        self.table.run_clock(is_running && !self.is_away, now);
        let message = match &mut self.link {
            Link::Local => None,
            Link::Host(host) => host
                .next_message(&self.table, self.is_away)
                .map(LinkEffect::Broadcast),
            Link::Guest(guest) => guest.next_message(self.is_away).map(LinkEffect::TellHost),
        };
        self.effects.extend(message.map(SessionEffect::Link));
        is_running
    }

    /// Saves the time spent on the move in hand, which no action has recorded yet.
    pub fn save_clock(&mut self) {
        if self.table.clock().is_some() && !self.table.is_over() && !self.table.is_empty() {
            self.save();
        }
    }

    fn note(&mut self, change: Change) {
        if change == Change::Position {
            self.revision += 1;
            self.is_paused = false;
            if let Link::Host(host) = &mut self.link {
                host.position_changed();
            }
        }
        if change != Change::None {
            self.save();
        }
    }

    /// Nothing is saved, not even the position that it starts from.
    pub fn make_practice(&mut self) {
        self.is_practice = true;
        self.effects.clear();
    }

    fn keeps_copy(&self) -> bool {
        !self.is_practice && self.link.guest().is_none_or(|guest| guest.keeps_copy)
    }

    fn save(&mut self) {
        if self.keeps_copy() {
            self.save_with(self.link.host().map(|host| host.codes.clone()));
        }
    }

    fn save_with(&mut self, codes: Option<Codes>) {
        self.effects.push(SessionEffect::Save(Box::new(Saved {
            table: self.table.clone(),
            started: None,
            think: self.think,
            seed: self.seed,
            codes,
            unseen: self.is_end_unseen(),
        })));
    }
}
