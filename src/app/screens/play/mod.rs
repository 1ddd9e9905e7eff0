//! The game screen: a cursor over a session's board, and a stone on Enter.

mod commands;
mod machines;
mod news;
mod start;

use std::time::{Duration, Instant};

pub use commands::Command;
pub use news::announcement;

use super::Behaviour;
use crate::app::jobs::{Answer, FindUnfinished, Pending};
use crate::app::{Context, Effect, Listing};
use crate::coach::{self, Threat};
use crate::engine::{Foul, Game, Point};
use crate::record::{Target, WriteError};
use crate::session::{Aid, Connection, Controller, GuestEvent, HostEvent, Link, Session, Table};
use crate::settings::Lang;
use crate::study::Written;
use crate::text::names;
use machines::Machines;

const CELEBRATION_FRAME: Duration = Duration::from_millis(70);
const CELEBRATION_FRAMES: u32 = 14;

pub struct Play {
    pub session: Session,
    pub cursor: Point,
    pub numbers: bool,
    pub forbidden: Vec<(Point, Foul)>,
    /// `None` while the marks are switched off.
    pub threats: Option<Vec<Threat>>,
    pub hinted: Option<Point>,
    pub machines: Machines,
    /// Whether a study waits for the player to come back from this game.
    pub(in crate::app) has_study: bool,
    /// An earlier game, on offer until this one has a move.
    unfinished: Option<Listing>,
    search_for_unfinished: Pending<FindUnfinished>,
    /// When the winning stone was placed, while that is being celebrated.
    won_at: Option<Instant>,
    /// The game and the revision that the fields above are about.
    seen: (u64, u64),
    /// Whether the keyboard was being waited for, so that the bell rings once a turn.
    was_our_turn: bool,
    is_own_account: bool,
}

impl Play {
    pub fn new(session: Session, cx: &Context) -> Self {
        let table = session.table();
        Self {
            cursor: table.game().rules().size().centre(),
            numbers: false,
            forbidden: table.game().forbidden_points(),
            threats: None,
            hinted: None,
            machines: Machines::IDLE,
            has_study: false,
            unfinished: None,
            search_for_unfinished: Pending::NONE,
            won_at: None,
            seen: (table.id, session.revision()),
            was_our_turn: true,
            is_own_account: cx.account.is_ours,
            session,
        }
    }

    pub const fn table(&self) -> &Table {
        self.session.table()
    }

    pub const fn game(&self) -> &Game {
        self.table().game()
    }

    pub const fn link(&self) -> &Link {
        self.session.link()
    }

    pub fn names(&self, lang: Lang) -> [String; 2] {
        names(&self.table().players, lang)
    }

    /// Whether a worker is busy with this position, or the host with our move.
    pub fn is_waiting(&self) -> bool {
        self.machines.is_busy() || self.link().guest().is_some_and(|guest| guest.awaits_answer)
    }

    /// Looks for a game to offer, without holding up the first frame.
    pub fn look_for_unfinished(&mut self, cx: &mut Context) {
        self.search_for_unfinished.start(FindUnfinished {}, cx);
    }

    /// Leaves this game for another, and keeps the player's marks where they are allowed.
    pub(in crate::app) fn replace(&mut self, session: Session, cx: &mut Context) {
        self.session.close();
        self.follow_session(cx);
        self.session = session;
        self.threats.take_if(|_| !self.session.link().is_local());
        self.refresh(true, cx);
    }

    pub(in crate::app) fn hear_guest(&mut self, event: GuestEvent, cx: &mut Context) {
        if matches!(event, GuestEvent::Joined { .. }) {
            cx.message = None;
        }
        self.session.hear_guest(event);
    }

    pub(in crate::app) fn hear_host(&mut self, event: HostEvent, cx: &mut Context) {
        if (self.link().guest()).is_some_and(|guest| guest.connection != Connection::Up) {
            cx.clear_problem();
        }
        self.session.hear_host(event);
    }

    /// Lets time pass before an event: the clock runs down, and a celebration ends.
    pub(in crate::app) fn tick(&mut self, cx: &mut Context) {
        self.won_at = self.celebration_frame(cx.now).and(self.won_at);
        self.session.tick(cx.now);
        self.follow_session(cx);
    }

    /// Follows every event: starts or stops the clock, and tells whoever must act next.
    pub(in crate::app) fn settle(&mut self, on_show: bool, cx: &mut Context) {
        self.follow_session(cx);
        let is_attended = on_show && self.machines.stall.is_none();
        let is_running = self.session.settle(is_attended, cx.now);
        self.follow_session(cx);
        match is_running {
            true => self.machines.ask_for_move(self.session.table(), cx),
            false => self.machines.cancel(cx),
        }
        let our_turn = is_running && self.table().to_act() == Some(Controller::Keyboard);
        if our_turn && !self.was_our_turn && !self.link().is_local() && cx.settings.look.bell {
            cx.run(Effect::Bell);
        }
        self.was_our_turn = our_turn;
    }

    fn follow_session(&mut self, cx: &mut Context) {
        if self.seen != (self.table().id, self.session.revision()) {
            self.refresh(self.seen.0 != self.table().id, cx);
        }
        if self.threats.is_some() && !self.table().is_empty() {
            self.session.note_aid(Aid::Help);
        }
        for effect in self.session.take_effects() {
            cx.run(Effect::Session(effect));
        }
    }

    /// Drops whatever was about the position before.
    fn refresh(&mut self, is_new_game: bool, cx: &mut Context) {
        cx.clear_problem();
        self.close(cx);
        (self.unfinished, self.hinted, self.machines.stall) = (None, None, None);
        self.seen = (self.table().id, self.session.revision());
        let (game, size) = (self.session.table().game(), self.game().rules().size());
        if is_new_game || !size.contains(self.cursor) {
            self.cursor = size.centre();
        }
        self.forbidden = game.forbidden_points();
        self.threats = self.threats.is_some().then(|| coach::threats(game));
        // Before the game's own save, so that no crash can leave a loss that was never counted.
        if let Ok(rated) = self.table().rated_game()
            && cx.history.add(rated)
        {
            cx.run(Effect::Rate(rated));
        }
        let won = game.outcome().is_some_and(|end| end.line.is_some());
        self.won_at = (won && cx.settings.look.animation).then_some(cx.now);
    }

    pub(in crate::app) fn deadline(&self, now: Instant) -> Option<Instant> {
        let celebration = self.won_at.zip(self.celebration_frame(now));
        let next_frame = celebration.map(|(start, frame)| start + CELEBRATION_FRAME * (frame + 1));
        next_frame.or_else(|| self.table().clock()?.next_tick())
    }

    pub fn celebration_frame(&self, now: Instant) -> Option<u32> {
        let elapsed = now.saturating_duration_since(self.won_at?);
        let frame = u32::try_from(elapsed.as_millis() / CELEBRATION_FRAME.as_millis()).ok()?;
        (frame < CELEBRATION_FRAMES).then_some(frame)
    }
}

impl Behaviour for Play {
    /// Places or offers a stone for the player at the keyboard, or says why not.
    fn place(&mut self, point: Point, cx: &mut Context) {
        if self.game().rules().size().contains(point) {
            self.cursor = point;
        }
        cx.report(self.session.take_turn(self.game().action_at(point)));
    }

    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(listing) = self.search_for_unfinished.finish(answer, cx) {
            self.unfinished = listing;
        }
        if let Some(point) = self.machines.take_answer(answer, &mut self.session, cx) {
            (self.cursor, self.hinted) = (point, Some(point));
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.machines.cancel(cx);
        self.search_for_unfinished.cancel(cx);
    }

    fn write(&self, _: &str, target: Target, lang: Lang) -> Option<Result<Written, WriteError>> {
        Some(Written::of_record(
            &self.table().record(self.names(lang)),
            target,
        ))
    }
}
