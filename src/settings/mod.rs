//! Everything that a player can set, typed, with each default in one place.
//!
//! The defaults come first, then the file, then the environment, then the flags. Each layer, and the new-game
//! dialog, goes through [`Settings::set`], so all of them take the same words.

pub mod file;
mod look;
mod setup;
mod time_control;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Context;

pub use look::{Colors, Graphics, Lang, Look, ThemeName, variable};
pub use setup::{Setup, Side, StartError};
pub use time_control::TimeControl;

use crate::ai::Level;
use crate::engine::{Opening, Rule};
use crate::sanitize::clean_name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub setup: Setup,
    pub look: Look,
}

/// Names one field of [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Size,
    Rule,
    Opening,
    Clock,
    Moves,
    Name,
    OtherName,
    Computer,
    Level,
    Think,
    Threads,
    Seed,
    Brain,
    Lang,
    Theme,
    Graphics,
    Palette,
    Ascii,
    Plain,
    NoMouse,
    NoAnimation,
    NoBell,
}

impl Setting {
    /// Every one that has a flag of its own.
    #[rustfmt::skip]
    pub const ALL: [Self; 21] = [
        Self::Size, Self::Rule, Self::Opening, Self::Clock, Self::Moves, Self::Name, Self::Computer,
        Self::Level, Self::Think, Self::Threads, Self::Seed, Self::Brain, Self::Lang, Self::Theme,
        Self::Graphics, Self::Palette, Self::Ascii, Self::Plain, Self::NoMouse, Self::NoAnimation, Self::NoBell,
    ];

    /// Whether its flag takes no value.
    pub const fn is_switch(self) -> bool {
        matches!(
            self,
            Self::Ascii | Self::Plain | Self::NoMouse | Self::NoAnimation | Self::NoBell
        )
    }

    /// Its flag, without the dashes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Rule => "rule",
            Self::Opening => "opening",
            Self::Clock => "clock",
            Self::Moves => "moves",
            Self::Name | Self::OtherName => "name",
            Self::Computer => "computer",
            Self::Level => "level",
            Self::Think => "think",
            Self::Threads => "threads",
            Self::Seed => "seed",
            Self::Brain => "brain",
            Self::Lang => "lang",
            Self::Theme => "theme",
            Self::Graphics => "graphics",
            Self::Palette => "palette",
            Self::Ascii => "ascii",
            Self::Plain => "plain",
            Self::NoMouse => "no-mouse",
            Self::NoAnimation => "no-animation",
            Self::NoBell => "no-bell",
        }
    }

    /// Its environment variable. What only makes sense for one game has none.
    pub fn variable(self) -> Option<String> {
        let once = [
            Self::Moves,
            Self::OtherName,
            Self::Computer,
            Self::Seed,
            Self::Brain,
        ];
        let name = self.name().to_uppercase().replace('-', "_");
        (!once.contains(&self)).then(|| format!("GOMOKU_{name}"))
    }

    /// The words that it takes, if they are few.
    pub fn words(self) -> Vec<&'static str> {
        match self {
            Self::Rule => Rule::ALL.iter().map(|rule| rule.name()).collect(),
            Self::Opening => Opening::ALL.iter().map(|opening| opening.name()).collect(),
            Self::Computer => Side::ALL.map(Side::name).into(),
            Self::Lang => Lang::ALL.map(Lang::name).into(),
            Self::Theme => ThemeName::ALL.map(ThemeName::name).into(),
            Self::Graphics => Graphics::ALL.map(Graphics::name).into(),
            Self::Palette => Colors::ALL.map(Colors::name).into(),
            _ => Vec::new(),
        }
    }
}

impl Settings {
    /// The defaults under layers of entries, each of which outranks those before it.
    pub fn layered(layers: &[&file::Entries]) -> Self {
        let mut settings = Self {
            look: Look::suiting(&variable),
            ..Self::default()
        };
        let topmost: BTreeMap<_, _> = layers.iter().copied().flatten().cloned().collect();
        for (setting, text) in topmost {
            // Each was checked where it was read, so that the error could say where that was.
            settings.set(setting, &text).ok();
        }
        // Renju's own openings bring their rule. Where the two clash, the higher layer has its way.
        let layer_of = |wanted| {
            layers
                .iter()
                .rposition(|layer| layer.iter().any(|entry| entry.0 == wanted))
        };
        match layer_of(Setting::Opening).cmp(&layer_of(Setting::Rule)) {
            Ordering::Greater => settings.setup.suit_opening(),
            Ordering::Less => settings.setup.suit_rule(),
            Ordering::Equal => {}
        }
        settings.look.animation &= !settings.look.plain;
        settings
    }

    /// Reads one setting as its flag spells it. An error leaves the old value.
    pub fn set(&mut self, setting: Setting, text: &str) -> anyhow::Result<()> {
        let Self { setup, look } = self;
        let given = Some(text).filter(|text| !text.is_empty());
        let is_on = !["", "n", "no", "f", "false", "off", "0"].contains(&&*text.to_lowercase());
        match setting {
            Setting::Size => setup.size = text.parse()?,
            Setting::Rule => setup.rule = text.parse()?,
            Setting::Opening => setup.opening = text.parse()?,
            Setting::Clock if text == "none" => setup.clock = None,
            Setting::Clock => setup.clock = given.map(str::parse).transpose()?,
            Setting::Moves => setup.moves = text.to_owned(),
            Setting::Name => setup.names[0] = clean_name(text),
            Setting::OtherName => setup.names[1] = clean_name(text),
            Setting::Computer => setup.computer = Some(one_of(Side::ALL, Side::name, text)?),
            Setting::Level => setup.level = parse_level(text)?,
            Setting::Think => setup.think = parse_think(text)?,
            Setting::Threads => setup.threads = parse_threads(text)?,
            Setting::Seed => setup.seed = given.map(str::parse).transpose()?,
            Setting::Brain => setup.brain = given.map(str::to_owned),
            Setting::Lang => look.lang = one_of(Lang::ALL, Lang::name, text)?,
            Setting::Theme => look.theme = one_of(ThemeName::ALL, ThemeName::name, text)?,
            Setting::Graphics => look.graphics = one_of(Graphics::ALL, Graphics::name, text)?,
            Setting::Palette => look.colors = one_of(Colors::ALL, Colors::name, text)?,
            // These two may be on because the terminal needs them.
            Setting::Ascii => look.ascii |= is_on,
            Setting::Plain => look.plain |= is_on,
            Setting::NoMouse => look.mouse = !is_on,
            Setting::NoAnimation => look.animation = !is_on,
            Setting::NoBell => look.bell = !is_on,
        }
        Ok(())
    }

    /// What `set` takes to give one of the settings its present value; `None` if it has none.
    pub fn spell(&self, setting: Setting) -> Option<String> {
        let Self { setup, look } = self;
        Some(match setting {
            Setting::Size => setup.size.to_string(),
            Setting::Rule => setup.rule.to_string(),
            Setting::Opening => setup.opening.to_string(),
            Setting::Clock => setup.clock.map_or("none".into(), |clock| clock.to_string()),
            Setting::Moves => setup.moves.clone(),
            Setting::Name => setup.names[0].clone().unwrap_or_default(),
            Setting::OtherName => setup.names[1].clone()?,
            Setting::Computer => setup.computer?.name().into(),
            Setting::Level if setup.level.is_auto() => "auto".into(),
            Setting::Level => setup.level.get().to_string(),
            Setting::Think => setup.think.as_secs_f64().to_string(),
            Setting::Threads => setup.threads.to_string(),
            Setting::Seed => setup.seed?.to_string(),
            Setting::Brain => setup.brain.clone()?,
            Setting::Lang => look.lang.name().into(),
            Setting::Theme => look.theme.name().into(),
            Setting::Graphics => look.graphics.name().into(),
            Setting::Palette => look.colors.name().into(),
            Setting::Ascii => look.ascii.to_string(),
            Setting::Plain => look.plain.to_string(),
            Setting::NoMouse => (!look.mouse).to_string(),
            Setting::NoAnimation => (!look.animation).to_string(),
            Setting::NoBell => (!look.bell).to_string(),
        })
    }

    pub fn entries(&self, settings: &[Setting]) -> file::Entries {
        let entry = |&setting: &Setting| Some((setting, self.spell(setting)?));
        settings.iter().filter_map(entry).collect()
    }
}

fn one_of<T: Copy, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
    text: &str,
) -> anyhow::Result<T> {
    let found = all
        .into_iter()
        .find(|&value| name(value).eq_ignore_ascii_case(text));
    found.with_context(|| format!("the choices are {}", all.map(name).join(", ")))
}

pub fn parse_level(text: &str) -> anyhow::Result<Level> {
    let auto = text.eq_ignore_ascii_case("auto").then_some(Level::AUTO);
    let level = auto.or_else(|| Level::new(text.parse().ok()?));
    level.context("the levels are 1 to 8, and auto")
}

/// Seconds, with or without an `s`, or milliseconds with `ms`.
pub fn parse_think(text: &str) -> anyhow::Result<Duration> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.parse::<f64>().ok().map(|number| number * unit);
    let seconds = seconds.filter(|seconds| (0.001..=3600.0).contains(seconds));
    let time = seconds.map(Duration::from_secs_f64);
    time.context("a time is 0.001 to 3600 seconds, like 2, 0.5 or 100ms")
}

fn parse_threads(text: &str) -> anyhow::Result<usize> {
    let threads = text.parse().ok().filter(|count| (1..=64).contains(count));
    threads.context("the number of threads is 1 to 64")
}
