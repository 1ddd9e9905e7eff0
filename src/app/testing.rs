//! An app with no runtime: tests feed it events, and play the workers' part.

use std::time::{Duration, Instant};

use super::keys::Way;
use super::{
    Answer, App, Colors, Context, Effect, Event, Key, Play, Prefs, Question, Saved, Setup, Ticket,
    update,
};
use crate::engine::{Opening, Rule, Rules};
use crate::record::{from_moves, to_moves};
use crate::text::Lang;

/// Without colour, so that a snapshot of the text shows everything.
pub const PREFS: Prefs = Prefs {
    lang: Lang::English,
    colors: Colors::None,
    ascii: false,
    wide_glyphs: false,
    mouse: true,
    animation: false,
    bell: true,
};

pub struct Driver {
    pub app: App,
    /// Everything that the app has asked for.
    pub effects: Vec<Effect>,
}

pub fn rules(size: &str, rule: Rule, opening: Opening) -> Setup {
    Setup {
        rules: Rules::new(size.parse().unwrap(), rule, opening).unwrap(),
        ..Setup::default()
    }
}

impl Driver {
    pub fn new(setup: Setup, moves: &str) -> Self {
        let mut cx = Context::new(PREFS, Instant::now(), 1);
        let start = from_moves(moves, setup.rules);
        assert_eq!(start.fault, None);
        let play = Play::start(start.game, setup, &mut cx);
        let mut driver = Self {
            app: App::new(play, cx),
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

    /// One key a character, with `⏎`, `⎋` and arrows for the keys that they picture.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let key = |c| match c {
            '⏎' => Key::Enter,
            '⎋' => Key::Esc,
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

    /// The latest question to a worker.
    pub fn question(&self) -> (Ticket, &Question) {
        let mut questions = self.effects.iter().filter_map(|effect| match effect {
            Effect::Ask(ticket, question) => Some((*ticket, question)),
            _ => None,
        });
        questions.next_back().unwrap()
    }

    pub fn answer(&mut self, answer: Answer) -> &mut Self {
        self.send(Event::Answer(self.question().0, answer))
    }

    pub fn saved(&self) -> &Saved {
        let mut saves = self.effects.iter().filter_map(|effect| match effect {
            Effect::Save(saved) => Some(saved),
            _ => None,
        });
        saves.next_back().unwrap()
    }

    pub fn moves(&self) -> String {
        to_moves(self.app.play.table.game())
    }

    pub fn message(&self) -> &str {
        self.app
            .cx
            .message
            .as_ref()
            .map_or("", |message| &message.text)
    }
}
