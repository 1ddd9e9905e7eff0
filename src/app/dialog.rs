//! The new-game dialog. Each row holds the text that its flag would take.

use clap::ValueEnum;

use super::keys::{Way, half_width};
use super::overlay::{append, edit};
use super::setup::{parse_level, parse_think, parse_threads};
use super::{Colors, Command, Context, Key, Next, Overlay, Prefs, Setup, Side};
use crate::engine::{Game, Opening, Rule, Rules};
use crate::record;
use crate::sanitize::clean_name;
use crate::text::{Caption, Guide, Lang, Notice, Say};

pub struct Dialog {
    /// By the order of [`Row::ALL`].
    values: [String; Row::ALL.len()],
    pub selected: Row,
    /// Nothing has been typed since the row was reached, so a digit replaces its value.
    fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Opponent,
    Level,
    Size,
    Rule,
    Opening,
    Clock,
    FirstName,
    SecondName,
    Moves,
    Think,
    Threads,
    Seed,
    Brain,
    Language,
    Colors,
    Ascii,
    Mouse,
    Animation,
}

impl Row {
    pub const ALL: [Self; 18] = [
        Self::Opponent,
        Self::Level,
        Self::Size,
        Self::Rule,
        Self::Opening,
        Self::Clock,
        Self::FirstName,
        Self::SecondName,
        Self::Moves,
        Self::Think,
        Self::Threads,
        Self::Seed,
        Self::Brain,
        Self::Language,
        Self::Colors,
        Self::Ascii,
        Self::Mouse,
        Self::Animation,
    ];

    pub const fn label(self) -> Caption {
        match self {
            Self::Opponent => Caption::Opponent,
            Self::Level => Caption::Level,
            Self::Size => Caption::Size,
            Self::Rule => Caption::Rule,
            Self::Opening => Caption::Opening,
            Self::Clock => Caption::Clock,
            Self::FirstName => Caption::FirstName,
            Self::SecondName => Caption::SecondName,
            Self::Moves => Caption::Moves,
            Self::Think => Caption::Think,
            Self::Threads => Caption::Threads,
            Self::Seed => Caption::Seed,
            Self::Brain => Caption::Brain,
            Self::Language => Caption::Language,
            Self::Colors => Caption::Colors,
            Self::Ascii => Caption::Ascii,
            Self::Mouse => Caption::Mouse,
            Self::Animation => Caption::Animation,
        }
    }

    /// The values that left and right go through.
    fn presets(self) -> Vec<&'static str> {
        match self {
            Self::Opponent => vec!["", "white", "black", "both"],
            Self::Level => vec!["1", "2", "3", "4", "5", "6", "7", "8"],
            Self::Size => vec![
                "9x9", "11x11", "13x13", "15x15", "17x17", "19x19", "20x20", "26x26",
            ],
            Self::Rule => Rule::ALL.iter().map(|rule| rule.name()).collect(),
            Self::Opening => Opening::ALL.iter().map(|opening| opening.name()).collect(),
            Self::Clock => vec!["", "1+1", "3+2", "5+3", "10+5", "15+10", "30+30"],
            Self::Think => vec!["0.5", "1", "2", "5", "10", "30"],
            Self::Threads => vec!["1", "2", "4", "8"],
            Self::Language => vec!["en", "zh"],
            Self::Colors => vec!["256", "16", "none"],
            Self::Ascii | Self::Mouse | Self::Animation => vec!["false", "true"],
            Self::FirstName | Self::SecondName | Self::Moves | Self::Seed | Self::Brain => {
                Vec::new()
            }
        }
    }

    pub fn has_presets(self) -> bool {
        !self.presets().is_empty()
    }

    const fn takes_words(self) -> bool {
        matches!(
            self,
            Self::FirstName | Self::SecondName | Self::Moves | Self::Brain
        )
    }

    const fn takes_numbers(self) -> bool {
        matches!(
            self,
            Self::Level | Self::Size | Self::Clock | Self::Think | Self::Threads | Self::Seed
        )
    }

    fn value(self, setup: &Setup, prefs: Prefs) -> Option<String> {
        Some(match self {
            Self::Opponent => flag_value(setup.computer?)?,
            Self::Level => setup.level.get().to_string(),
            Self::Size => setup.rules.size().to_string(),
            Self::Rule => setup.rules.rule().to_string(),
            Self::Opening => setup.rules.opening().to_string(),
            Self::Clock => setup.clock?.to_string(),
            Self::FirstName => setup.names[0].clone()?,
            Self::SecondName => setup.names[1].clone()?,
            Self::Moves => return None,
            Self::Think => setup.think.as_secs_f64().to_string(),
            Self::Threads => setup.threads.to_string(),
            Self::Seed => setup.seed?.to_string(),
            Self::Brain => setup.brain.clone()?,
            Self::Language => flag_value(prefs.lang)?,
            Self::Colors => flag_value(prefs.colors)?,
            Self::Ascii => prefs.ascii.to_string(),
            Self::Mouse => prefs.mouse.to_string(),
            Self::Animation => prefs.animation.to_string(),
        })
    }
}

fn flag_value(value: impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

/// The row at fault, and what to say about it.
type Mistake = (Row, String);

impl Dialog {
    pub fn new(setup: &Setup, prefs: Prefs) -> Self {
        let values = Row::ALL.map(|row| row.value(setup, prefs).unwrap_or_default());
        Self {
            values,
            selected: Row::Opponent,
            fresh: true,
        }
    }

    fn value(&self, row: Row) -> &str {
        self.values[row as usize].trim()
    }

    /// A row's value in the player's words.
    pub fn shown(&self, row: Row, lang: Lang) -> String {
        let value = self.value(row);
        let word = match (row, value) {
            _ if row.takes_words() => return self.values[row as usize].clone(),
            (Row::Level, _) => parse_level(value).ok().map(|level| level.say(lang)),
            (Row::Rule, _) => value.parse().ok().map(|rule: Rule| rule.say(lang)),
            (Row::Opening, _) => value.parse().ok().map(|opening: Opening| opening.say(lang)),
            (Row::Opponent, "") => Some(Caption::TwoPlayers.say(lang)),
            (Row::Clock, "") | (_, "none") => Some(Caption::None.say(lang)),
            (_, "white") => Some(Caption::ComputerWhite.say(lang)),
            (_, "black") => Some(Caption::ComputerBlack.say(lang)),
            (_, "both") => Some(Caption::ComputerBoth.say(lang)),
            (_, "en") => Some(Caption::English.say(lang)),
            (_, "zh") => Some(Caption::Chinese.say(lang)),
            (_, "true") => Some(Caption::On.say(lang)),
            (_, "false") => Some(Caption::Off.say(lang)),
            _ => None,
        };
        word.unwrap_or_else(|| value.to_owned())
    }

    /// Whether a row has any effect, given the others.
    pub fn matters(&self, row: Row) -> bool {
        let two_people = self.value(Row::Opponent).is_empty() && self.value(Row::Brain).is_empty();
        match row {
            Row::Level | Row::Think | Row::Threads | Row::Seed => !two_people,
            Row::SecondName => two_people,
            _ => true,
        }
    }

    /// A line of help for a row.
    pub fn about(&self, row: Row, lang: Lang) -> String {
        let label = match row {
            Row::Rule => return Guide::rule(self.value(row).parse().unwrap_or_default()).say(lang),
            Row::Opening => match Guide::opening(self.value(row).parse().unwrap_or_default()) {
                Some(guide) => return guide.say(lang),
                None => Caption::AboutOpening,
            },
            Row::Opponent => Caption::AboutOpponent,
            Row::Level => Caption::AboutLevel,
            Row::Size => Caption::AboutSize,
            Row::Clock => Caption::AboutClock,
            Row::FirstName | Row::SecondName => Caption::AboutName,
            Row::Moves => Caption::AboutMoves,
            Row::Think => Caption::AboutThink,
            Row::Threads => Caption::AboutThreads,
            Row::Seed => Caption::AboutSeed,
            Row::Brain => Caption::AboutBrain,
            Row::Language | Row::Colors | Row::Ascii | Row::Mouse | Row::Animation => {
                Caption::AboutLook
            }
        };
        label.say(lang)
    }

    /// Types into the selected row, and says whether it took the key.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let value = &mut self.values[self.selected as usize];
        match key {
            _ if self.selected.takes_words() => return edit(value, key),
            _ if !self.selected.takes_numbers() => return false,
            Key::Char(c) if matches!(half_width(c), '0'..='9' | 'x' | '+' | '.') => {
                if self.fresh {
                    value.clear();
                }
                edit(value, Key::Char(half_width(c)))
            }
            Key::Backspace | Key::Ctrl('u') => edit(value, key),
            _ => return false,
        };
        self.fresh = false;
        true
    }

    pub(super) fn paste(&mut self, text: &str) {
        let value = &mut self.values[self.selected as usize];
        if self.selected.takes_numbers() {
            value.clear();
        }
        if self.selected.takes_numbers() || self.selected.takes_words() {
            append(value, text);
        }
    }

    pub(super) fn command(mut self: Box<Self>, command: Command, cx: &mut Context) -> Next {
        self.fresh = true;
        match command {
            Command::Step(way @ (Way::Up | Way::Down)) => {
                self.selected =
                    Row::ALL[cycle(self.selected as usize, Row::ALL.len(), way == Way::Down)];
            }
            Command::Step(way) => {
                self.change(way == Way::Right);
                cx.prefs = self.prefs(cx.prefs);
            }
            _ => match self.game(cx.prefs.lang) {
                Ok((game, setup)) => return Next::Play(Box::new(game), setup),
                Err((row, cause)) => {
                    self.selected = row;
                    cx.warn(&cause);
                }
            },
        }
        Next::Overlay(Overlay::NewGame(self))
    }

    fn change(&mut self, forward: bool) {
        let presets = self.selected.presets();
        let current = presets
            .iter()
            .position(|&preset| preset == self.value(self.selected));
        if let Some(&preset) =
            presets.get(current.map_or(0, |index| cycle(index, presets.len(), forward)))
        {
            self.values[self.selected as usize] = preset.to_owned();
        }
    }

    fn prefs(&self, old: Prefs) -> Prefs {
        Prefs {
            lang: Lang::from_str(self.value(Row::Language), false).unwrap_or(old.lang),
            colors: Colors::from_str(self.value(Row::Colors), false).unwrap_or(old.colors),
            ascii: self.value(Row::Ascii) == "true",
            mouse: self.value(Row::Mouse) == "true",
            animation: self.value(Row::Animation) == "true",
            ..old
        }
    }

    fn read<T, E>(
        &self,
        row: Row,
        lang: Lang,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Mistake> {
        parse(self.value(row)).map_err(|_| {
            (
                row,
                Notice::BadSetting {
                    setting: row.label().say(lang),
                    about: self.about(row, lang),
                }
                .say(lang),
            )
        })
    }

    fn read_if_given<T: std::str::FromStr>(
        &self,
        row: Row,
        lang: Lang,
    ) -> Result<Option<T>, Mistake> {
        self.read(row, lang, |text| {
            (!text.is_empty()).then(|| text.parse()).transpose()
        })
    }

    fn game(&self, lang: Lang) -> Result<(Game, Setup), Mistake> {
        let size = self.read(Row::Size, lang, str::parse)?;
        let opening = self.read(Row::Opening, lang, str::parse)?;
        let rules =
            Rules::new(size, self.read(Row::Rule, lang, str::parse)?, opening).map_err(|_| {
                (
                    Row::Opening,
                    Notice::OpeningTooSmall { size, opening }.say(lang),
                )
            })?;
        let setup = Setup {
            rules,
            clock: self.read_if_given(Row::Clock, lang)?,
            computer: Side::from_str(self.value(Row::Opponent), false).ok(),
            level: self.read(Row::Level, lang, parse_level)?,
            think: self.read(Row::Think, lang, parse_think)?,
            threads: self.read(Row::Threads, lang, parse_threads)?,
            seed: self.read_if_given(Row::Seed, lang)?,
            brain: self.read_if_given(Row::Brain, lang)?,
            names: [Row::FirstName, Row::SecondName].map(|row| clean_name(self.value(row))),
        };
        let start = record::from_moves(self.value(Row::Moves), rules);
        match start.fault {
            Some(fault) => Err((Row::Moves, fault.say(lang))),
            None => Ok((start.game, setup)),
        }
    }
}

const fn cycle(index: usize, length: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { length - 1 }) % length
}
