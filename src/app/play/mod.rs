//! The game screen: a cursor over the board, and a stone on Enter.

mod guest;
mod history;
mod host;
mod link;
mod machine;
mod time;
mod usage;

use std::time::Instant;

pub use link::Link;

use super::overlay::Confirm;
use super::table::announcement;
use super::{
    Command, Context, Controller, Dialog, Effect, Games, Listing, Next, Overlay, Pending, Question,
    Replay, Screen, Setup, Table, cursor,
};
use crate::coach::{self, Threat};
use crate::engine::{Action, Foul, Game, MoveError, Point, Seat};
use crate::protocol::link::Offer;
use crate::text::{Lang, Notice, Say};

pub struct Play {
    pub table: Table,
    pub cursor: Point,
    /// How this game was set up, and so what the new-game dialog starts from.
    pub setup: Setup,
    pub link: Link,
    pub flow: Flow,
    pub forbidden: Vec<(Point, Foul)>,
    /// `None` while the marks are switched off.
    pub threats: Option<Vec<Threat>>,
    pub numbers: bool,
    /// An earlier game, on offer until this one has a move.
    pub unfinished: Option<Listing>,
    /// When the winning stone was placed, while that is being celebrated.
    won_at: Option<Instant>,
    question: Pending,
    search_for_unfinished: Pending,
    /// Whether the keyboard was being waited for, so that the bell rings once a turn.
    was_our_turn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flow {
    Running,
    Paused,
    /// The brain failed, for this reason.
    Stalled(String),
}

impl Play {
    pub fn new(table: Table, setup: Setup, link: Link) -> Self {
        Self {
            cursor: table.game().rules().size().centre(),
            forbidden: table.game().forbidden_points(),
            table,
            setup,
            link,
            flow: Flow::Running,
            threats: None,
            numbers: false,
            unfinished: None,
            won_at: None,
            question: Pending::default(),
            search_for_unfinished: Pending::default(),
            was_our_turn: true,
        }
    }

    /// A local game. One that starts with stones is saved at once.
    pub fn start(game: Game, setup: Setup, cx: &mut Context) -> Self {
        let play = Self::new(setup.table(game, cx.random()), setup, Link::Local);
        play.save(cx);
        play
    }

    /// Looks for a game to offer, without holding up the first frame.
    pub fn look_for_unfinished(&mut self, cx: &mut Context) {
        self.search_for_unfinished.ask(Question::Unfinished, cx);
    }

    pub(super) fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        let size = self.table.game().rules().size();
        self.cursor = cursor::moved(self.cursor, size, command).unwrap_or(self.cursor);
        match command {
            Command::Enter => self.place(self.cursor, cx),
            Command::Pass => self.take_turn(Action::Pass, cx),
            Command::Choose(choice) => self.take_turn(Action::Choose(choice), cx),
            Command::Undo if !self.link.is_local() => self.offer(Offer::Undo, cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Pause => self.pause(cx),
            Command::Continue => self.flow = Flow::Running,
            Command::Resign => return self.confirm(Confirm::Resign),
            Command::OfferDraw if self.is_shared_keyboard() => {
                return self.confirm(|seat| Confirm::Draw(seat.other()));
            }
            Command::OfferDraw if self.link.is_local() => self.offer_machine_a_draw(cx),
            Command::OfferDraw => self.offer(Offer::Draw, cx),
            Command::Rematch => self.offer(Offer::Rematch, cx),
            Command::Yes | Command::No => self.answer_offer(command == Command::Yes, cx),
            Command::CopyInvitation => self.copy_invitation(cx),
            Command::Hint => self.ask_for_hint(cx),
            Command::Threats => self.toggle_threats(cx),
            Command::Numbers => self.numbers = !self.numbers,
            Command::PlayComputer => return self.play_computer(cx),
            Command::New => {
                return Next::Overlay(Overlay::NewGame(Box::new(Dialog::new(
                    &self.setup,
                    cx.prefs,
                ))));
            }
            Command::Resume => cx.effects.extend(
                self.unfinished
                    .take()
                    .map(|listing| Effect::Resume(listing.path)),
            ),
            Command::Games => return Next::Screen(Screen::Games(Games::past(cx))),
            Command::Review => {
                return Next::Screen(Screen::Replay(Box::new(Replay::review_of(&self.table, cx))));
            }
            Command::Puzzles => cx.run(Effect::LoadProgress),
            _ => {}
        }
        Next::Stay
    }

    /// Places a stone for the player at the keyboard, or says why not.
    pub(super) fn place(&mut self, point: Point, cx: &mut Context) {
        if self.table.game().rules().size().contains(point) {
            self.cursor = point;
        }
        self.take_turn(Action::Place(point), cx);
    }

    fn take_turn(&mut self, action: Action, cx: &mut Context) {
        match self.table.to_act() {
            None => cx.warn(&MoveError::GameOver),
            Some(Controller::Keyboard) if self.flow == Flow::Paused => {
                cx.warn(&Notice::WhilePaused)
            }
            Some(Controller::Keyboard) => self.act(action, cx),
            Some(_) => cx.warn(&Notice::NotYourTurn),
        }
    }

    /// The keyboard's action: taken here, or sent to the host, whose game is the only truth.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let result = match &mut self.link {
            Link::Guest(visit) => self
                .table
                .game()
                .check(action)
                .map(|()| visit.send(action, cx)),
            Link::Local | Link::Host(_) => self.apply(action, cx),
        };
        if let Err(error) = result {
            cx.warn(&error);
        }
    }

    /// The one way forward for every player. The engine says whether the game is now over.
    fn apply(&mut self, action: Action, cx: &mut Context) -> Result<(), MoveError> {
        self.table.act(action)?;
        self.game_changed(cx);
        Ok(())
    }

    /// Drops whatever was about the position before, and saves the new one.
    fn game_changed(&mut self, cx: &mut Context) {
        self.refresh(cx);
        self.save(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let game = self.table.game();
        cx.clear_problem();
        self.question.cancel(cx);
        self.search_for_unfinished.cancel(cx);
        self.unfinished = None;
        self.flow = Flow::Running;
        self.link.game_changed();
        self.forbidden = game.forbidden_points();
        self.threats = self.threats.is_some().then(|| coach::threats(game));
        let won = game.outcome().is_some_and(|end| end.line.is_some());
        self.won_at = (won && cx.prefs.animation).then_some(cx.now);
    }

    fn confirm(&self, question: impl Fn(Seat) -> Confirm) -> Next {
        self.table.own_seat().map_or(Next::Stay, |seat| {
            Next::Overlay(Overlay::Confirm(question(seat)))
        })
    }

    fn toggle_threats(&mut self, cx: &mut Context) {
        if self.threats.take().is_none() {
            self.threats = Some(coach::threats(self.table.game()));
            cx.tell(&Notice::ThreatsOn);
        }
    }

    /// Someone who only watches has no cursor until they move it, so the view follows the play.
    pub fn has_moved_cursor(&self) -> bool {
        self.cursor != self.table.game().rules().size().centre()
    }

    pub fn is_shared_keyboard(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .all(|seat| self.table.controller(seat) == Controller::Keyboard)
    }

    /// What stays under the board for as long as it is true.
    pub fn standing_lines(&self, lang: Lang) -> Vec<String> {
        let line = match (
            &self.flow,
            self.unfinished.as_ref().and_then(Listing::offer),
        ) {
            (Flow::Stalled(cause), _) => Notice::Stalled {
                cause: cause.clone(),
            }
            .say(lang),
            (Flow::Paused, _) => Notice::WhilePaused.say(lang),
            (Flow::Running, Some(offer)) => offer.say(lang),
            (Flow::Running, None) => return self.link_lines(lang),
        };
        vec![line]
    }

    /// A pass or a Swap2 choice that the player to act may have missed, since it leaves no stone.
    pub fn news(&self, lang: Lang) -> Option<Notice> {
        let (mut game, names) = (self.table.game().clone(), self.table.names(lang));
        let own = game.seat_to_act()?;
        loop {
            let action = game.undo()?;
            let news = announcement(&game, action, &names);
            if news.is_some() || game.seat_to_act() == Some(own) {
                return news.filter(|_| action != Action::Pass || game.seat_to_act() != Some(own));
            }
        }
    }
}
