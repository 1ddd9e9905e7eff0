//! Narrows a collection to one player's games, and then by colour, result and date.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::str::FromStr;

use super::collection::{Collection, Listed};
use crate::engine::{Color, Size};
use crate::record::Claim;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// As [`Collection::player_named`] gives it. The colour and the result are this player's.
    pub(crate) player: Option<String>,
    pub(crate) color: Option<Color>,
    pub(crate) result: Option<Fate>,
    pub(crate) since: Option<Period>,
    pub(crate) until: Option<Period>,
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Won,
    Drawn,
    Lost,
}

/// So many games of one player, of which some have a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) games: usize,
    pub(crate) won: usize,
    pub(crate) drawn: usize,
    pub(crate) lost: usize,
}

impl Fate {
    pub(super) fn of(game: &Listed, color: Color) -> Option<Self> {
        Some(match game.result? {
            Claim::Draw => Self::Drawn,
            winner if winner == Some(color).into() => Self::Won,
            _ => Self::Lost,
        })
    }
}

impl Score {
    pub(super) const fn count(&mut self, fate: Option<Fate>) {
        self.games += 1;
        match fate {
            Some(Fate::Won) => self.won += 1,
            Some(Fate::Drawn) => self.drawn += 1,
            Some(Fate::Lost) => self.lost += 1,
            None => {}
        }
    }

    /// The share of the points, with half a point for a draw. `None` if no game has a result.
    pub(crate) fn percent(self) -> Option<usize> {
        let known = self.won + self.drawn + self.lost;
        let rounded = (100 * self.won + 50 * self.drawn + known / 2).checked_div(known)?;
        // 0 and 100 are kept for a score that is exactly that.
        let is_exact = self.won == known || self.lost == known;
        Some(if is_exact {
            rounded
        } else {
            rounded.clamp(1, 99)
        })
    }
}

impl Filter {
    /// The colour that the player had in a game.
    pub(super) fn color_in(&self, game: &Listed) -> Option<Color> {
        let player = self.player.as_deref()?;
        [Color::Black, Color::White].into_iter().find(|&color| {
            let name = game.names[color as usize].as_deref();
            self.color.is_none_or(|wanted| wanted == color)
                && name.is_some_and(|name| is_same_name(name, player))
        })
    }

    pub(super) fn passes(&self, game: &Listed) -> bool {
        if self.player.is_some() {
            let Some(color) = self.color_in(game) else {
                return false;
            };
            if self.result.is_some() && self.result != Fate::of(game, color) {
                return false;
            }
        }
        if !self.has_dates() {
            return true;
        }
        Period::of_game(game).is_some_and(|played| {
            self.since.is_none_or(|it| played.first() >= it.first())
                && self.until.is_none_or(|it| played.last() <= it.last())
        })
    }

    const fn has_dates(&self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    /// The boards of the games that pass, with how many are on each. The commonest is first.
    pub(crate) fn sizes(&self, games: &Collection) -> Vec<(Size, usize)> {
        let mut sizes: Vec<(Size, usize)> = Vec::new();
        for game in games.games().iter().filter(|game| self.passes(game)) {
            let size = game.rules.size();
            match sizes.iter_mut().find(|(each, _)| *each == size) {
                Some((_, count)) => *count += 1,
                None => sizes.push((size, 1)),
            }
        }
        sizes.sort_by_key(|&(_, count)| Reverse(count));
        sizes
    }

    /// How many games it leaves out only because they have no date.
    pub(crate) fn undated(&self, games: &Collection) -> usize {
        if !self.has_dates() {
            return 0;
        }
        let any_day = Self {
            since: None,
            until: None,
            ..self.clone()
        };
        let is_undated = |game: &&Listed| any_day.passes(game) && Period::of_game(game).is_none();
        games.games().iter().filter(is_undated).count()
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.chars().flat_map(char::to_lowercase));
    one.eq(other)
}

/// Why some words name no one player. Each has the likeliest names, most games first.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Nobody(Vec<String>),
    Several(Vec<String>),
}

impl Collection {
    /// Everybody who is named, most games first.
    pub(crate) fn players(&self) -> Vec<&str> {
        let mut players = BTreeMap::new();
        let names = self.games().iter().flat_map(|game| &game.names);
        for name in names.flatten() {
            players.entry(name.to_lowercase()).or_insert((&**name, 0)).1 += 1;
        }
        let mut players: Vec<(&str, usize)> = players.into_values().collect();
        players.sort_by_key(|&(_, games)| Reverse(games));
        players.into_iter().map(|(name, _)| name).collect()
    }

    /// The player with this name in any case, or else the only one whose name has all its words.
    pub(crate) fn player_named(&self, words: &str) -> Result<String, NameError> {
        const LISTED: usize = 5;
        let (players, words) = (self.players(), words.trim().to_lowercase());
        if let Some(&name) = players.iter().find(|name| is_same_name(name, &words)) {
            return Ok(name.into());
        }
        let has_words = |name: &&str| {
            let name = name.to_lowercase();
            words.split_whitespace().all(|word| name.contains(word))
        };
        let likely: Vec<_> = players.iter().copied().filter(has_words).collect();
        let first = |names: &[&str]| names.iter().take(LISTED).map(|&it| it.into()).collect();
        match likely[..] {
            [] => Err(NameError::Nobody(first(&players))),
            [name] => Ok(name.into()),
            _ => Err(NameError::Several(first(&likely))),
        }
    }
}

/// A year, a month or a day, written like `2021`, `2021-11` or `2021-11-07`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a year, a month or a day of the calendar, like 2021, 2021-11 or 2021-11-07")]
pub(crate) struct PeriodError;

impl Period {
    fn first(self) -> (u16, u8, u8) {
        (self.year, self.month.unwrap_or(1), self.day.unwrap_or(1))
    }

    fn last(self) -> (u16, u8, u8) {
        (self.year, self.month.unwrap_or(12), self.day.unwrap_or(31))
    }

    /// As much of a game's date as is sure. With the year last, a day and a month look alike.
    fn of_game(game: &Listed) -> Option<Self> {
        let numbers = numbers_in(game.date.as_deref()?);
        let lengths = (1..=numbers.len().min(3)).rev();
        let mut starts = lengths.map(|length| &numbers[..length]);
        (starts.find_map(Self::of_numbers)).or_else(|| Self::of_numbers(numbers.get(2..3)?))
    }

    fn of_numbers(numbers: &[&str]) -> Option<Self> {
        let (year, rest) = numbers.split_first()?;
        if year.len() != 4 || rest.len() > 2 {
            return None;
        }
        let part = |index: usize, most: u8| match rest.get(index) {
            Some(text) => (text.parse().ok().filter(|it| (1..=most).contains(it))).map(Some),
            None => Some(None),
        };
        Some(Self {
            year: year.parse().ok()?,
            month: part(0, 12)?,
            day: part(1, 31)?,
        })
    }
}

/// The runs of digits. Eight at the start are a year, a month and a day.
fn numbers_in(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    let runs: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
    match runs.first() {
        Some(run) if run.len() == 8 => vec![&run[..4], &run[4..6], &run[6..]],
        _ => runs,
    }
}

impl FromStr for Period {
    type Err = PeriodError;

    fn from_str(text: &str) -> Result<Self, PeriodError> {
        if text.contains(|c: char| c.is_ascii_alphabetic()) {
            return Err(PeriodError);
        }
        Self::of_numbers(&numbers_in(text)).ok_or(PeriodError)
    }
}

impl std::fmt::Display for Period {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.year)?;
        for part in [self.month, self.day].into_iter().flatten() {
            write!(f, "-{part:02}")?;
        }
        Ok(())
    }
}
