//! An app with no runtime: tests feed it events, and play the workers' part.

use std::time::{Duration, Instant};

use super::jobs::{Answer, Job, Ticket, Work};
use super::keys::{Key, Way};
use super::screens::Play;
use super::{App, Context, Effect, Event, update};
use crate::engine::{Opening, Rule};
use crate::record::to_moves;
use crate::session::{Saved, SessionEffect};
use crate::settings::{Colors, Settings, Setup};

pub struct Driver {
    pub app: App,
    /// Everything that the app has asked for.
    pub effects: Vec<Effect>,
}

pub fn rules(size: &str, rule: Rule, opening: Opening) -> Setup {
    Setup {
        size: size.parse().unwrap(),
        rule,
        opening,
        ..Setup::default()
    }
}

impl Driver {
    /// Without colour, so that a snapshot of the text shows everything.
    pub fn new(mut setup: Setup, moves: &str) -> Self {
        let mut cx = Context::new(Settings::default(), Instant::now(), 1);
        let look = &mut cx.settings.look;
        (look.colors, look.ascii, look.animation) = (Colors::None, false, false);
        setup.moves = moves.into();
        let session = Play::new_session(setup.game().unwrap(), setup, None, &mut cx);
        let mut driver = Self {
            app: App::new(Play::new(session, &cx).into(), cx),
            effects: Vec::new(),
        };
        driver.send(Event::Tick);
        driver
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let now = self.app.cx.now;
        self.effects.extend(update(&mut self.app, event, now));
        self
    }

    /// One key a character, with `⏎`, `⎋`, `⇥` and arrows for the keys that they picture.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let key = |c| match c {
            '⏎' => Key::Enter,
            '⎋' => Key::Esc,
            '⇥' => Key::Tab,
            '←' => Key::Arrow(Way::Left),
            '→' => Key::Arrow(Way::Right),
            '↑' => Key::Arrow(Way::Up),
            '↓' => Key::Arrow(Way::Down),
            _ => Key::Char(c),
        };
        keys.chars()
            .fold(self, |driver, c| driver.send(Event::Key(key(c))))
    }

    pub fn place(&mut self, moves: &str) -> &mut Self {
        moves
            .split(' ')
            .fold(self, |driver, point| driver.press(&format!("g{point}⏎")))
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.app.cx.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    /// The latest job.
    pub fn job(&self) -> (Ticket, &Work) {
        let mut jobs = self.effects.iter().filter_map(|effect| match effect {
            Effect::Start(ticket, work) => Some((*ticket, work)),
            _ => None,
        });
        jobs.next_back().unwrap()
    }

    pub fn answer<J: Job>(&mut self, answer: J::Answer) -> &mut Self {
        self.send(Event::Answer(Answer::new::<J>(self.job().0, answer)))
    }

    pub fn saved(&self) -> &Saved {
        let mut saves = self.effects.iter().filter_map(|effect| match effect {
            Effect::Session(SessionEffect::Save(saved)) => Some(saved),
            _ => None,
        });
        saves.next_back().unwrap()
    }

    pub fn play(&self) -> &Play {
        self.app.play().unwrap()
    }

    pub fn moves(&self) -> String {
        to_moves(self.play().game())
    }

    pub fn message(&self) -> &str {
        self.app
            .cx
            .message
            .as_ref()
            .map_or("", |message| &message.text)
    }
}
