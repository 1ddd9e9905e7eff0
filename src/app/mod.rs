//! The state of the program, and [`update`], which is all that changes it. Nothing here does I/O.
//!
//! A key, a menu entry and a typed name all become a [`Command`](commands::Command), which the screen
//! on top of one stack runs. A screen answers with a [`Next`], which says how the stack changes.

mod club;
pub mod commands;
mod context;
mod dispatch;
mod event;
mod files;
mod global;
mod graphics;
mod input;
pub mod key_hints;
pub mod keys;
mod learning;
mod listing;
mod motion;
mod navigation;
mod parse;
mod pending;
pub mod plain;
mod rendering;
pub mod requests;
pub mod screens;
mod stack;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text_field;
mod visit;

use std::time::Instant;

pub use context::{Account, Context, Tone};
pub use dispatch::Meaning;
pub use event::{Effect, Event};
pub use learning::Learner;
pub use listing::{Listing, Summary};
pub use rendering::{NoPictures, Rendering};
pub use requests::{DraftId, DraftOffer};
pub use text_field::TextField;
pub use visit::Visit;

use crate::engine::Game;
use crate::session::GuestEvent;
use crate::settings::Setup;
use crate::text::{Filing, Linking, Notice};
use global::Errands;
use graphics::GraphicsSwitch;
use input::MovingLetter;
use keys::Key;
use requests::{Answer, Change};
use screens::{Next, Play, Screen};
use stack::Stack;

#[derive(Debug)]
pub struct App {
    pub cx: Context,
    stack: Stack,
    errands: Errands,
    pub graphics: GraphicsSwitch,
    /// The last key, if it was a letter that moved the cursor. A digit makes it a column after all.
    moving_letter: Option<MovingLetter>,
    /// A new game, while the player is asked whether to give up the last for it.
    waiting_game: Option<Box<(Game, Setup)>>,
    /// The games that the store has been told are open.
    open_games: Vec<u64>,
    /// Why the program could not do what it was started for.
    pub failure: Option<Linking>,
    /// How many lines the plain game has been given.
    pub lines_read: u64,
    is_suspended: bool,
    is_frozen: bool,
    /// A quit or a suspension, which waits until all else has been saved and sent.
    last_effect: Option<Effect>,
}

/// Handles one event as of the moment that it arrived, and returns what the runtime must do about it.
pub fn update(app: &mut App, event: Event, now: Instant) -> Vec<Effect> {
    app.cx.now = now.max(app.cx.now);
    for play in app.stack.games_mut() {
        if matches!(event, Event::Gap) {
            play.session.forgive_time(app.cx.now);
        }
        play.tick(&mut app.cx);
    }
    if matches!(event, Event::Key(_) | Event::Click(_) | Event::Line(_)) {
        app.cx.note_activity();
    }
    app.close_stale_question();
    let next = app.handle(event);
    app.go(next);
    app.sync();
    let mut effects = app.cx.take_effects();
    effects.extend(app.last_effect.take());
    effects
}

impl App {
    pub fn new(home: Screen, mut cx: Context) -> Self {
        let mut errands = Errands::default();
        // The welcome shows what waits today.
        if matches!(home, Screen::Play(_)) && cx.account.is_some() {
            errands.load_learner(None, &mut cx);
        }
        Self {
            cx,
            stack: Stack::new(home),
            errands,
            graphics: GraphicsSwitch::default(),
            moving_letter: None,
            waiting_game: None,
            open_games: Vec::new(),
            failure: None,
            lines_read: 0,
            is_suspended: false,
            is_frozen: false,
            last_effect: None,
        }
    }

    /// The screen that takes the keys.
    pub fn top(&self) -> &Screen {
        self.stack.top()
    }

    /// The screen on show, under any menu, question or dialog.
    pub fn subject(&self) -> &Screen {
        self.stack.subject()
    }

    /// The latest game being played. It waits, with its clock stopped, under other screens.
    pub fn play(&self) -> Option<&Play> {
        self.stack.games().next()
    }

    /// When the screen next changes by itself. With `None` the loop sleeps until an event.
    pub fn deadline(&self) -> Option<Instant> {
        let game = self.play().and_then(|play| play.deadline(self.cx.now));
        game.into_iter().chain(self.next_countdown()).min()
    }

    /// Mouse reports stop people selecting text, so they wait while there is a code to copy.
    pub fn wants_mouse(&self) -> bool {
        let invitation = self.play().and_then(|play| play.link().invitation());
        self.cx.settings.look.mouse && invitation.is_none()
    }

    /// The warning that stays on show for as long as the player's work is not being kept.
    pub fn save_warning(&self) -> Option<Filing> {
        let mut cause = self.cx.save_error.clone();
        match self.subject() {
            Screen::Learn(_) | Screen::Puzzles(_) => {
                cause = cause.or(self.cx.learner.error.clone())
            }
            Screen::Drill(_) => cause = cause.or(self.cx.learner.schedule_error.clone()),
            _ => {}
        }
        cause.map(|cause| Filing::NotSaved { cause })
    }

    fn handle(&mut self, event: Event) -> Next {
        match event {
            Event::Key(Key::Ctrl('c')) => return Next::Quit,
            Event::Key(Key::Ctrl('z')) => self.step_out(Effect::Suspend { by_key: true }),
            Event::Key(key) => return self.press(key),
            Event::Click(point) if !self.top().is_overlay() => return self.place(point),
            Event::Line(line) => return plain::read_line(self, &line),
            Event::Paste(text) => return self.paste(&text),
            Event::PasteLost => self.cx.warn(&Notice::PasteLost),
            Event::Answer(answer) => return self.take_answer(answer),
            Event::Refused => self.cx.warn(&Notice::NotForGuests),
            Event::Joined(outcome) => return self.finish_joining(outcome),
            Event::Guest(GuestEvent::Superseded) => {
                self.update_link(|play, cx| play.handle_guest_event(GuestEvent::Superseded, cx));
                self.step_out(Effect::Quit);
            }
            Event::Guest(event) => self.update_link(|play, cx| play.handle_guest_event(event, cx)),
            Event::Host(event) => self.update_link(|play, cx| play.handle_host_event(event, cx)),
            Event::Club(message) => return self.hear_club(*message),
            Event::Quit => self.step_out(Effect::Quit),
            Event::Suspend => self.step_out(Effect::Suspend { by_key: false }),
            Event::Continued => {
                self.is_suspended = false;
                self.update_link(|play, _| play.session.listen());
            }
            Event::CannotSuspend => {
                self.is_suspended = false;
                self.cx.warn(&Notice::CannotSuspend);
            }
            Event::WideGlyphs(wide) => self.cx.settings.look.wide_glyphs = wide,
            Event::Rendering(setting, rendering) => {
                self.graphics.take_report(setting, rendering, &mut self.cx);
            }
            Event::Frozen(is_frozen) => self.is_frozen = is_frozen,
            Event::Click(_) | Event::Tick | Event::Gap => {}
        }
        Next::Stay
    }

    /// Offers an answer to everyone who may hold its ticket.
    fn take_answer(&mut self, mut answer: Answer) -> Next {
        self.cx.take_answer(&mut answer);
        for screen in self.stack.iter_mut() {
            let next = screen.take_answer(&mut answer, &mut self.cx);
            if !matches!(next, Next::Stay) {
                return next;
            }
        }
        self.finish_errand(&mut answer)
    }

    /// Quits or suspends, with the clocks saved as they stand.
    fn step_out(&mut self, effect: Effect) {
        self.is_suspended = matches!(effect, Effect::Suspend { .. });
        for play in self.stack.games_mut() {
            play.session.save_clock();
        }
        self.last_effect = Some(effect);
    }

    /// Follows every event: brings clocks, searches, drafts and the menu up to date with it.
    fn sync(&mut self) {
        self.close_stale_question();
        // A pasted copy of the game would otherwise be a way round its being counted.
        let is_advised = matches!(self.subject(), Screen::Study(study) if study.is_advising());
        let hides_clock = self.top().hides_panel();
        let mut is_on_show = true;
        for screen in self.stack.iter_mut() {
            match screen {
                Screen::Play(play) => {
                    if is_advised {
                        play.note_help();
                    }
                    // Nobody should lose on time unawares, but another login does not wait.
                    let is_seen = is_on_show && !(hides_clock && play.table().clock().is_some());
                    let is_attended = !self.is_suspended && (is_seen || !play.link().is_local());
                    play.session.set_away(self.is_frozen);
                    play.sync(is_attended, &mut self.cx);
                }
                Screen::Study(study) => study.sync(is_on_show, &mut self.cx),
                _ => {}
            }
            is_on_show &= screen.is_overlay();
        }
        self.refresh_menu();
        self.follow_lobby();
        let open_games: Vec<_> = self.stack.games().map(|play| play.table().id).collect();
        if open_games != self.open_games {
            self.open_games.clone_from(&open_games);
            self.cx.save(Change::OpenGames(open_games));
        }
    }
}
