//! The state of the program, and [`update`], which is all that changes it. Nothing here does I/O.

mod clock;
mod context;
mod cursor;
mod dialog;
mod event;
mod files;
mod games;
pub mod keys;
mod overlay;
pub mod plain;
mod play;
mod prefs;
mod puzzle;
mod replay;
mod saved;
pub mod setup;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub use clock::TimeControl;
pub use context::{Context, Message, Tone};
pub use dialog::{Dialog, Row};
pub use event::{
    Answer, BrainError, Effect, Event, GuestEvent, HostEvent, Question, Stored, Ticket,
};
pub use games::{Games, Listing, Summary};
pub use keys::{Command, Key};
pub use overlay::{Overlay, Prompt};
pub use play::{Flow, Link, Play};
pub use prefs::{Colors, Prefs};
pub use puzzle::{Puzzles, Stage};
pub use replay::{Opened, Replay};
pub use saved::{LoadError, Saved};
pub use setup::{Setup, Side};
pub use table::{Controller, Player, Scoreboard, Table, names};

use crate::engine::{Game, Point};
use crate::text::Notice;
use context::Pending;
use keys::{Binding, Use};

pub struct App {
    pub cx: Context,
    /// The game at the table. It waits, with its clock stopped, under any other screen.
    pub play: Play,
    /// The screens opened over the game, innermost last.
    screens: Vec<Screen>,
    /// How many of those the program started with. Esc does not leave them.
    home: usize,
    pub overlay: Option<Overlay>,
    /// Why the last save failed, until one works.
    pub save_error: Option<String>,
    /// How many lines the plain game has been given.
    pub lines_read: u64,
    suspended: bool,
}

pub enum Screen {
    Games(Games),
    Replay(Box<Replay>),
    Puzzles(Box<Puzzles>),
}

/// Where a command leads, beyond the screen that took it.
pub enum Next {
    Stay,
    Overlay(Overlay),
    Screen(Screen),
    Back,
    /// Close every screen and play this game.
    Play(Box<Game>, Setup),
}

/// Handles one event, and returns what the runtime must do about it.
pub fn update(app: &mut App, event: Event, now: Instant) -> Vec<Effect> {
    app.cx.now = now;
    app.play.tick(&mut app.cx);
    let next = app.handle(event);
    app.go(next);
    if app.play.table.is_over() {
        app.overlay.take_if(|overlay| overlay.is_about_ending());
    }
    app.play.settle(app.shows_game(), &mut app.cx);
    std::mem::take(&mut app.cx.effects)
}

impl App {
    pub const fn new(play: Play, cx: Context) -> Self {
        Self {
            cx,
            play,
            screens: Vec::new(),
            home: 0,
            overlay: None,
            save_error: None,
            lines_read: 0,
            suspended: false,
        }
    }

    /// The screen on show, unless that is the game.
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub fn start_at(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.home = self.screens.len();
    }

    /// When the screen next changes by itself. With `None` the loop sleeps until an event.
    pub fn deadline(&self) -> Option<Instant> {
        self.play.deadline(self.cx.now)
    }

    /// Mouse reports stop people selecting text, so they wait while there is a code to copy.
    pub fn wants_mouse(&self) -> bool {
        self.cx.prefs.mouse && self.play.link.invitation().is_none()
    }

    /// The key table of the screen, whatever overlay is open.
    pub fn bindings(&self) -> &'static [Binding] {
        match self.screen() {
            None => keys::PLAY,
            Some(Screen::Games(_)) => keys::GAMES,
            Some(Screen::Replay(_)) => keys::REPLAY,
            Some(Screen::Puzzles(_)) => keys::PUZZLE,
        }
    }

    pub fn usage(&self, command: Command) -> Use {
        match (command, self.screen()) {
            (Command::Help | Command::Quit, _) => Use::Featured,
            (Command::Back, Some(Screen::Replay(replay))) if replay.win_on_show().is_some() => {
                Use::Featured
            }
            (Command::Back, _) => Use::Featured.only_if(self.screens.len() > self.home),
            // The other player's account is not ours to name files in, or to start games in.
            (Command::SaveAs, _) if matches!(self.play.link, Link::Guest(_)) => Use::Never,
            (
                Command::TryAgain | Command::Continue | Command::PlayComputer,
                Some(Screen::Replay(_)),
            ) if !self.play.link.is_local() => Use::Never,
            (_, None) => self.play.usage(command),
            (_, Some(Screen::Games(games))) => games.usage(command),
            (_, Some(Screen::Replay(replay))) => replay.usage(command),
            (_, Some(Screen::Puzzles(puzzles))) => puzzles.usage(command),
        }
    }

    fn handle(&mut self, event: Event) -> Next {
        match event {
            Event::Key(Key::Ctrl('c')) => self.quit(),
            Event::Quit => self.end(),
            Event::Key(Key::Ctrl('z')) => self.suspend(true),
            Event::Suspend => self.suspend(false),
            Event::Continued => {
                self.suspended = false;
                self.play.come_back(&mut self.cx);
            }
            Event::CannotSuspend => {
                self.suspended = false;
                self.cx.warn(&Notice::CannotSuspend);
            }
            Event::Key(key) => return self.press(key),
            Event::Line(line) => return plain::read_line(self, &line),
            Event::Paste(text) => self.paste(&text),
            Event::Click(point) if self.overlay.is_none() => self.place(point),
            Event::WideGlyphs(wide) => self.cx.prefs.wide_glyphs = wide,
            Event::Answer(ticket, answer) => self.take_answer(ticket, answer),
            Event::Storage(stored) => return self.take_stored(stored),
            Event::Guest(event) => self.hear(|play, cx| play.hear_guest(event, cx)),
            Event::Host(event) => self.hear(|play, cx| play.hear_host(event, cx)),
            Event::Click(_) | Event::Tick => {}
        }
        Next::Stay
    }

    fn press(&mut self, key: Key) -> Next {
        self.cx.clear_problem();
        if let Some(overlay) = self.overlay.take() {
            return overlay.press(key, self);
        }
        if let Some(command) = keys::lookup(self.bindings(), key, |command| self.usage(command)) {
            return self.command(command);
        }
        if let Some(label) = keys::put_off(self.bindings(), key, |command| self.usage(command)) {
            self.cx.warn(&Notice::NotNow { label });
        }
        Next::Stay
    }

    fn command(&mut self, command: Command) -> Next {
        if !matches!(
            command,
            Command::Step(_) | Command::Jump(_) | Command::Edge(_)
        ) || self.screen().is_some()
        {
            self.cx.message = None;
        }
        let cx = &mut self.cx;
        match (command, self.screens.last_mut()) {
            (Command::Help, _) => Next::Overlay(Overlay::Help { scroll: 0 }),
            (Command::Goto, _) => Next::Overlay(Overlay::Prompt(Prompt::Goto, String::new())),
            (Command::SaveAs, _) => Next::Overlay(Overlay::Prompt(Prompt::SaveAs, String::new())),
            (Command::Back, Some(Screen::Replay(replay))) if replay.win_on_show().is_some() => {
                replay.close_win();
                Next::Stay
            }
            (Command::Back, _) => Next::Back,
            (Command::Quit, _) => self.stay(Self::quit),
            (Command::Copy, _) => self.stay(Self::copy),
            (_, None) => self.play.command(command, cx),
            (_, Some(Screen::Games(games))) => games.command(command, cx),
            (_, Some(Screen::Replay(replay))) => replay.command(command, &self.play.setup, cx),
            (_, Some(Screen::Puzzles(puzzles))) => puzzles.command(command, cx),
        }
    }

    fn stay(&mut self, action: fn(&mut Self)) -> Next {
        action(self);
        Next::Stay
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Overlay(overlay) => self.overlay = Some(overlay),
            Next::Screen(screen) => self.screens.push(screen),
            Next::Back => self.close_screens(self.screens.len().saturating_sub(1)),
            Next::Play(game, setup) => {
                self.close_screens(0);
                self.play.restart(*game, setup, &mut self.cx);
            }
        }
    }

    fn close_screens(&mut self, keep: usize) {
        for mut screen in self.screens.drain(keep..) {
            screen.pending().cancel(&mut self.cx);
        }
        self.home = self.home.min(keep);
    }

    fn place(&mut self, point: Point) {
        self.cx.message = None;
        match self.screens.last_mut() {
            None => self.play.place(point, &mut self.cx),
            Some(Screen::Puzzles(puzzles)) => puzzles.place(point, &mut self.cx),
            Some(Screen::Games(_) | Screen::Replay(_)) => {}
        }
    }

    fn take_answer(&mut self, ticket: Ticket, answer: Answer) {
        let cx = &mut self.cx;
        if self.play.awaits(ticket) {
            return self.play.take_answer(answer, cx);
        }
        for screen in &mut self.screens {
            if screen.pending().awaits(ticket) {
                return match screen {
                    Screen::Games(games) => games.take_answer(answer, cx),
                    Screen::Replay(replay) => replay.take_answer(answer, cx),
                    Screen::Puzzles(puzzles) => puzzles.take_answer(answer, cx),
                };
            }
        }
    }

    /// A rematch closes the review of the last game, whose coach would otherwise run beside it.
    fn hear(&mut self, listen: impl FnOnce(&mut Play, &mut Context)) {
        let id = self.play.table.id;
        listen(&mut self.play, &mut self.cx);
        if self.play.table.id != id {
            self.close_screens(0);
        }
    }

    fn suspend(&mut self, by_key: bool) {
        self.suspended = true;
        self.play.settle(false, &mut self.cx);
        self.play.save_clock(&mut self.cx);
        self.cx.run(Effect::Suspend { by_key });
    }

    /// The player's own wish, unlike a signal or a hang-up.
    fn quit(&mut self) {
        self.play.withdraw_invitation(&mut self.cx);
        self.end();
    }

    fn end(&mut self) {
        self.play.save_clock(&mut self.cx);
        self.cx.run(Effect::Quit);
    }

    /// Whether the game is in front of the players. Nobody should lose on time unawares.
    fn shows_game(&self) -> bool {
        let fills_screen = matches!(
            self.overlay,
            Some(Overlay::Help { .. } | Overlay::NewGame(_))
        );
        let hides_clock =
            fills_screen && self.play.link.is_local() && self.play.table.clock().is_some();
        self.screens.is_empty() && !self.suspended && !hides_clock
    }
}

impl Screen {
    fn pending(&mut self) -> &mut Pending {
        match self {
            Self::Games(games) => &mut games.question,
            Self::Replay(replay) => &mut replay.question,
            Self::Puzzles(puzzles) => &mut puzzles.question,
        }
    }
}
