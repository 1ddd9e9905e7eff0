//! The state of the program, and [`update`], which is all that changes it. Nothing here does I/O.

mod context;
mod cursor;
mod event;
mod files;
pub mod jobs;
pub mod keys;
mod learning;
mod listing;
pub mod overlays;
pub mod plain;
pub mod screens;
mod studying;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod typing;

use std::time::Instant;

pub use context::{Account, Context, Tone};
pub use event::{DraftId, DraftOffer, Effect, Event, Export, Stored};
pub use learning::{Destination, Learner};
pub use listing::{Listing, Summary};

use crate::engine::{Action, Game, Point};
use crate::session::{GuestEvent, Session};
use crate::settings::Setup;
use crate::text::{Caption, Linking, Notice};
use keys::{Binding, Controls, Key, KeyHint, Use, letter};
use overlays::{Help, Overlay};
use screens::study::ToStudy;
use screens::{Play, Screen, Study};

pub struct App {
    pub cx: Context,
    /// The screen that Esc does not leave. A game being played is always this one.
    home: Screen,
    /// The screens opened over it, innermost last.
    opened: Vec<Screen>,
    /// A study that waits while its game is played.
    shelved: Option<Box<Study>>,
    pub overlay: Option<Overlay>,
    /// Why the program could not do what it was started for.
    pub failure: Option<Linking>,
    /// How many lines the plain game has been given.
    pub lines_read: u64,
    suspended: bool,
    is_frozen: bool,
    last_letter: Option<typing::Letter>,
    /// A quit or a suspension, which waits until all else has been saved and sent.
    last_effect: Option<Effect>,
}

/// Where a command leads, beyond the screen or overlay that took it.
pub enum Next {
    Stay,
    Overlay(Overlay),
    Screen(Screen),
    Help,
    /// Close the overlay, or else the screen.
    Back,
    /// Close every screen and play this game.
    Play(Box<Game>, Setup),
    /// Play this game from the study on show, which waits for the player to come back.
    PlayOn(Box<Game>, Setup),
    /// Open the game on the study board.
    Study {
        is_to_review: bool,
    },
    Tell(ToStudy),
    Place(Point),
    Act(Action),
    /// Save the game on show under this name.
    Export(String),
    /// Narrow the games or the puzzles to those with these words.
    Filter(String),
    Quit,
}

/// The commands of every screen.
#[derive(Clone, Copy)]
pub enum Command {
    Back,
    Help,
    Quit,
}

/// Handles one event as of the moment that it arrived, and returns what the runtime must do about it.
pub fn update(app: &mut App, event: Event, now: Instant) -> Vec<Effect> {
    app.cx.now = now.max(app.cx.now);
    if matches!(event, Event::Gap) {
        app.with_play(|play, cx| play.session.forgive_time(cx.now));
    }
    app.with_play(Play::tick);
    let name = app.cx.settings.setup.names[0].clone();
    let next = app.handle(event);
    if matches!(app.overlay, Some(Overlay::Form(_))) && name != app.cx.settings.setup.names[0] {
        app.with_play(|play, cx| play.session.rename(cx.settings.setup.names[0].clone()));
    }
    app.go(next);
    if app.play().is_some_and(|play| play.table().is_over()) {
        app.overlay.take_if(|overlay| overlay.would_end_game());
    }
    app.settle_studies();
    let (is_attended, is_frozen) = (app.shows_game(), app.is_frozen);
    app.with_play(|play, _| play.session.set_away(is_frozen));
    app.with_play(|play, cx| play.settle(is_attended, cx));
    let last = app.last_effect.take();
    app.cx.take_effects().into_iter().chain(last).collect()
}

impl App {
    pub const fn new(home: Screen, cx: Context) -> Self {
        Self {
            cx,
            home,
            opened: Vec::new(),
            shelved: None,
            overlay: None,
            failure: None,
            lines_read: 0,
            suspended: false,
            is_frozen: false,
            last_letter: None,
            last_effect: None,
        }
    }

    /// The screen on show.
    pub fn screen(&self) -> &Screen {
        self.opened.last().unwrap_or(&self.home)
    }

    /// The game being played, if one is. It waits, with its clock stopped, under other screens.
    pub fn play(&self) -> Option<&Play> {
        let Screen::Play(play) = &self.home else {
            return None;
        };
        Some(play)
    }

    /// When the screen next changes by itself. With `None` the loop sleeps until an event.
    pub fn deadline(&self) -> Option<Instant> {
        self.play()?.deadline(self.cx.now)
    }

    /// Mouse reports stop people selecting text, so they wait while there is a code to copy.
    pub fn wants_mouse(&self) -> bool {
        let invitation = self.play().and_then(|play| play.link().invitation());
        self.cx.settings.look.mouse && invitation.is_none()
    }

    /// The keys of the screen, whatever overlay is open.
    pub fn screen_keys(&self) -> Vec<KeyHint> {
        [self.screen().hints(), self.common_keys().hints()].concat()
    }

    fn common_keys(&self) -> CommonKeys {
        let takes_esc = |hint: &KeyHint| hint.key == Key::Esc && hint.usage > Use::Never;
        CommonKeys {
            can_go_back: !self.opened.is_empty() && !self.screen().hints().iter().any(takes_esc),
        }
    }

    fn handle(&mut self, event: Event) -> Next {
        match event {
            Event::Key(Key::Ctrl('c')) => return Next::Quit,
            Event::Quit => self.leave(Effect::Quit),
            Event::Key(Key::Ctrl('z')) => self.leave(Effect::Suspend { by_key: true }),
            Event::Suspend => self.leave(Effect::Suspend { by_key: false }),
            Event::Continued => {
                self.suspended = false;
                self.with_play(|play, _| play.session.listen());
            }
            Event::CannotSuspend => {
                self.suspended = false;
                self.cx.warn(&Notice::CannotSuspend);
            }
            Event::Key(key) => return self.press(key),
            Event::Line(line) => return plain::read_line(self, &line),
            Event::Paste(text) => self.paste(&text),
            Event::Click(point) if self.overlay.is_none() => return Next::Place(point),
            Event::WideGlyphs(wide) => self.cx.settings.look.wide_glyphs = wide,
            Event::Answer(mut answer) => {
                for screen in self.opened.iter_mut().chain([&mut self.home]) {
                    screen.take_answer(&mut answer, &mut self.cx);
                }
            }
            Event::Storage(stored) => return self.take_stored(stored),
            Event::Joined(Ok((role, state))) => {
                if let Screen::Joining(joining) = self.opened.last_mut().unwrap_or(&mut self.home) {
                    joining.is_waiting = false;
                }
                self.start(Session::join(role, *state, &self.cx.settings.setup));
            }
            Event::Joined(Err(ending)) if self.play().is_some() => {
                self.close_screens(0);
                self.cx.warn(&Linking::ending(&ending));
            }
            Event::Joined(Err(ending)) => {
                self.failure = Some(Linking::ending(&ending));
                return Next::Quit;
            }
            Event::Guest(event) => {
                let is_superseded = event == GuestEvent::Superseded;
                self.with_play(|play, cx| play.hear_guest(event, cx));
                if is_superseded {
                    self.leave(Effect::Quit);
                }
            }
            Event::Host(event) => self.with_play(|play, cx| play.hear_host(event, cx)),
            Event::Frozen(is_frozen) => self.is_frozen = is_frozen,
            Event::PasteLost => self.cx.warn(&Notice::PasteLost),
            Event::Click(_) | Event::Tick | Event::Gap => {}
        }
        Next::Stay
    }

    fn press(&mut self, key: Key) -> Next {
        self.cx.clear_problem();
        if self.catch_typed_point(key) {
            return Next::Stay;
        }
        if let Some(overlay) = &mut self.overlay {
            return overlay.press(key, &mut self.cx).unwrap_or(Next::Stay);
        }
        let mut common = self.common_keys();
        let screen = self.opened.last_mut().unwrap_or(&mut self.home);
        let next = screen.press(key, &mut self.cx);
        let next = next.or_else(|| common.press(key, &mut self.cx));
        if next.is_none() && matches!(key, Key::Char(c) if c.is_alphabetic() && !c.is_ascii()) {
            self.cx.warn(&Notice::NotLatin);
        }
        next.unwrap_or(Next::Stay)
    }

    fn go(&mut self, next: Next) {
        let had_overlay = !matches!(next, Next::Stay) && self.overlay.take().is_some();
        match next {
            Next::Stay => {}
            Next::Back if had_overlay => {}
            Next::Back => self.go_back(),
            Next::PlayOn(game, setup) => self.play_on(*game, setup),
            Next::Study { is_to_review } => self.study_game(is_to_review),
            Next::Tell(news) => self.tell_study(news),
            Next::Overlay(overlay) => self.overlay = Some(overlay),
            Next::Help => self.overlay = Some(Overlay::Help(Help::new(self.screen_keys().len()))),
            Next::Screen(screen) => self.opened.push(screen),
            Next::Play(game, setup) => {
                let earlier = self.play().map(|play| play.table().clone());
                let session = Play::new_session(*game, setup, earlier.as_ref(), &mut self.cx);
                self.start(session);
            }
            Next::Place(point) => {
                self.cx.message = None;
                let screen = self.opened.last_mut().unwrap_or(&mut self.home);
                screen.place(point, &mut self.cx);
            }
            Next::Act(action) => self.with_play(|play, cx| cx.report(play.session.act(action))),
            Next::Filter(words) => match self.opened.last_mut().unwrap_or(&mut self.home) {
                Screen::Puzzles(puzzles) => puzzles.pick(&words, &mut self.cx),
                _ => self.with_games(|games, lang| games.set_filter(&words, lang)),
            },
            Next::Export(name) => self.export(name),
            Next::Quit => {
                self.with_play(|play, _| play.session.withdraw_invitation());
                self.leave(Effect::Quit);
            }
        }
    }

    /// Leaves every screen for this game.
    fn start(&mut self, session: Session) {
        self.close_screens(0);
        match &mut self.home {
            Screen::Play(play) => play.replace(session, &mut self.cx),
            home => {
                home.close(&mut self.cx);
                *home = Play::new(session, &self.cx).into();
            }
        }
    }

    fn close_screens(&mut self, keep: usize) {
        for mut screen in self.opened.drain(keep..) {
            screen.close(&mut self.cx);
        }
    }

    /// A rematch closes the review of the last game, whose coach would otherwise run beside it.
    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Context)) {
        if let Screen::Play(play) = &mut self.home {
            let id = play.table().id;
            act(play, &mut self.cx);
            if play.table().id != id {
                self.close_screens(0);
            }
        }
    }

    fn leave(&mut self, effect: Effect) {
        self.suspended = matches!(effect, Effect::Suspend { .. });
        self.with_play(|play, _| play.session.save_clock());
        self.last_effect = Some(effect);
    }

    /// Whether the game is in front of the players. Nobody should lose on time unawares.
    fn shows_game(&self) -> bool {
        let has_own_clock = |play: &Play| play.link().is_local() && play.table().clock().is_some();
        let is_covered = self.overlay.as_ref().is_some_and(Overlay::fills_screen);
        let hides_clock = is_covered && self.play().is_some_and(has_own_clock);
        self.opened.is_empty() && !self.suspended && !hides_clock
    }
}

struct CommonKeys {
    can_go_back: bool,
}

impl Controls for CommonKeys {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        vec![
            keys::back(Command::Back),
            letter("?", Caption::Help, Command::Help),
            letter("q, Ctrl-C", Caption::Quit, Command::Quit),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        Use::Featured.only_if(self.can_go_back || !matches!(command, Command::Back))
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Next {
        match command {
            Command::Back => Next::Back,
            Command::Help => Next::Help,
            Command::Quit => Next::Quit,
        }
    }
}
