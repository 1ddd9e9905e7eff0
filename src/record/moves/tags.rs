//! What the lines above a list of moves say about it, like `[Black "Ann"]` or `Size: 19`.

use std::collections::BTreeMap;

use super::MOST_BYTES;
use super::play::ending;
use super::scanner::tokens;
use super::token::{Kind, Token};
use crate::engine::{Color, Rule, Rules};
use crate::record::error::{Cause, Fault};
use crate::record::main_line::{Claim, Record};
use crate::record::overrides::Overrides;
use crate::record::text::{excerpt, label, narrow};
use crate::record::tree::property;
use crate::record::warning::Warning;
use crate::record::words::{claim, names_caro_with_overlines, rule_named};

const SIZE: [&str; 4] = ["size", "boardsize", "board size", "board"];
const RULE: [&str; 4] = ["rule", "rules", "variant", "ruleset"];
/// Tags that SGF has a property for.
const INFORMATION: [(&str, &str); 4] = [
    ("event", property::EVENT),
    ("site", property::PLACE),
    ("round", property::ROUND),
    ("timecontrol", property::TIME),
];
const OTHERS: [&str; 11] = [
    "black",
    "white",
    "date",
    "result",
    "gametype",
    "blackelo",
    "whiteelo",
    "blackrank",
    "whiterank",
    "time",
    "game",
];
/// What other languages call some of them.
#[rustfmt::skip]
const OTHER_NAMES: [(&str, &[&str]); 5] = [
    ("size", &["棋盘", "доска", "размер"]),
    ("rule", &["规则", "規則", "ルール", "правила", "правило"]),
    ("black", &["黑方", "黑棋", "黑", "黒", "чёрные", "черные"]),
    ("white", &["白方", "白棋", "白", "белые"]),
    ("date", &["日期", "дата"]),
];

#[derive(Default)]
pub(super) struct Tags {
    /// By name in lower case, each with its line.
    values: BTreeMap<String, (String, usize)>,
    /// Lines for the game's comment, from the tags that have no other place.
    notes: String,
    /// A game has had them. The size and rule hold on, until there are new tags.
    is_used: bool,
}

pub(in crate::record) fn is_tag(line: &str) -> bool {
    split(line).is_some()
}

/// The result by colour, from one in which Black stands for the first seat, who has `first`.
pub(super) fn by_seat(claim: Claim, first: Color) -> Claim {
    match claim {
        Claim::Black => Some(first).into(),
        Claim::White => Some(first.other()).into(),
        Claim::Draw => claim,
    }
}

/// The result in words like `0:1`, `White won` or `Black resigned`.
pub(super) fn stated_result(text: &str) -> Option<Claim> {
    let text = narrow(text);
    let tokens = tokens(&text);
    match tokens.first()?.color() {
        Some(color) => ending(&tokens, color).flatten().or_else(|| claim(&text)),
        None => claim(&text),
    }
}

/// A tag's name in English and in lower case.
fn usual_name(name: &str) -> String {
    let name = name.to_lowercase();
    let row = OTHER_NAMES
        .iter()
        .find(|row| row.1.contains(&name.as_str()));
    row.map_or(name, |row| row.0.into())
}

/// The name and value of a line that is a tag.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    if let Some(inside) = line
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        let (name, value) = inside.trim().split_once(['"', '“'])?;
        let is_name = name.trim_end().chars().all(char::is_alphabetic) && !name.is_empty();
        return is_name.then(|| (name.trim_end(), value.trim_end_matches(['"', '”'])));
    }
    let (name, value) = line.split_once(':')?;
    let (name, value) = (name.trim(), value.trim());
    let usual = usual_name(name);
    let is_known = SIZE
        .iter()
        .chain(&RULE)
        .chain(&OTHERS[..3])
        .any(|known| *known == usual);
    let is_play = || {
        tokens(value)
            .first()
            .is_none_or(|first| first.is_move() || matches!(first.kind, Kind::Loses | Kind::Wins))
            || tokens(value).iter().any(Token::is_stone) && !value.contains(['x', 'X'])
    };
    (is_known && !is_play()).then_some((name, value))
}

impl Tags {
    /// The value is as it was typed.
    pub(super) fn set(&mut self, name: &str, value: &str, line: usize) {
        if self.is_used {
            *self = Self::default();
        }
        let usual = usual_name(name);
        let is_words = |name: &str| ["black", "white", "event", "site"].contains(&name);
        let mut known = SIZE
            .into_iter()
            .chain(RULE)
            .chain(OTHERS)
            .chain(INFORMATION.map(|pair| pair.0));
        if is_words(&usual) {
            self.values.insert(usual, (value.into(), line));
        } else if known.any(|known| known == usual) {
            self.values.insert(usual, (narrow(value).into(), line));
        } else if label(value).is_some() {
            self.add_note(&format!("{name}: {value}"));
        }
    }

    pub(super) fn add_note(&mut self, note: &str) {
        if self.notes.len() < MOST_BYTES {
            self.notes.extend([note, "\n"]);
        }
    }

    pub(super) const fn has_notes(&self) -> bool {
        !self.is_used && !self.notes.is_empty()
    }

    /// Whether there are any that no game has had.
    pub(super) fn are_fresh(&self) -> bool {
        !self.is_used && !self.values.is_empty()
    }

    pub(super) const fn use_up(&mut self) {
        self.is_used = true;
    }

    pub(super) fn are_playoks(&self) -> bool {
        let site = self.get("site").unwrap_or_default().to_lowercase();
        self.values.contains_key("gametype") || site.contains("playok") || site.contains("kurnik")
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|(value, _)| value.as_str())
    }

    pub(super) fn rule(&self) -> Option<Rule> {
        RULE.iter().find_map(|name| rule_named(self.get(name)?))
    }

    pub(super) fn overlines_win_in_caro(&self, overrides: Overrides) -> bool {
        let mut names = RULE.iter().filter_map(|name| self.get(name));
        overrides.rule.is_none() && names.any(names_caro_with_overlines)
    }

    pub(super) fn rule_warning(&self, overrides: Overrides) -> Option<Warning> {
        if self.overlines_win_in_caro(overrides) {
            return Some(Warning::OtherCaro);
        }
        if self.values.is_empty() || overrides.rule.or(self.rule()).is_some() {
            return None;
        }
        let name = RULE.iter().find_map(|name| label(self.get(name)?))?;
        Some(Warning::UnknownRule(excerpt(&name)))
    }

    /// PlayOK's Gomoku is exactly five.
    pub(super) fn rules(&self, overrides: Overrides) -> Result<Rules, Fault> {
        const OTHER_GAMES: [&str; 4] = ["pente", "connect6", "connect 6", "ninuki"];
        if self.values.is_empty() {
            return Ok(overrides.over(None, None));
        }
        for (name, line) in ["game", "variant"]
            .iter()
            .filter_map(|tag| self.values.get(*tag))
        {
            if OTHER_GAMES
                .iter()
                .any(|other| name.to_lowercase().contains(other))
            {
                return Err(Fault::new(name, Cause::OtherGame).on_line(*line));
            }
        }
        let mut size = overrides.size;
        if size.is_none()
            && let Some((text, line)) = self.size_text()
        {
            let bad_size = |_| Fault::new(text, Cause::BadSize).on_line(line);
            size = Some(text.parse().map_err(bad_size)?);
        }
        let usual = self.are_playoks().then_some(Rule::Standard);
        Ok(overrides.over(size, self.rule().or(usual)))
    }

    /// With its line. PlayOK's `GameType` ends in the size.
    pub(super) fn size_text(&self) -> Option<(&str, usize)> {
        if let Some((text, line)) = SIZE.iter().find_map(|name| self.values.get(*name)) {
            return Some((text, *line));
        }
        let (text, line) = self.values.get("gametype")?;
        Some((text.split(',').nth(1)?, *line))
    }

    /// The tags called Black and White are those of the first and second seat, whatever they swap
    /// to. The first has ended with the colour `first`.
    pub(super) fn describe(&self, record: &mut Record, first: Color) {
        if self.has_notes() {
            record.add_comment(&self.notes);
        }
        if !self.are_fresh() {
            return;
        }
        let text = |name: &str| self.get(name).and_then(label).filter(|text| text != "-");
        record.date = text("date");
        if record.recorded.is_none()
            && let Some(result) = text("result")
        {
            // A table may give the winner by name.
            let is_won_by = |seat| text(seat).is_some_and(|name| narrow(&name) == result);
            let stated = match (is_won_by("black"), is_won_by("white")) {
                (true, false) => Some(Claim::Black),
                (false, true) => Some(Claim::White),
                _ => stated_result(&result),
            };
            record.recorded = stated.map(|claim| by_seat(claim, first));
            let says_nothing = ["*", "unknown", "ongoing"].contains(&result.as_str());
            if stated.is_none() && !says_nothing {
                record.add_comment(&format!("Result: {result}\n"));
            }
        }
        for (name, property) in INFORMATION {
            record.info.extend(text(name).map(|text| (property, text)));
        }
        for (seat, color) in [("black", first), ("white", first.other())] {
            record.set_name(color, text(seat));
            let rating = text(&format!("{seat}elo")).or_else(|| text(&format!("{seat}rank")));
            let property = match color {
                Color::Black => property::BLACK_RANK,
                Color::White => property::WHITE_RANK,
            };
            record.info.extend(rating.map(|rating| (property, rating)));
        }
    }
}
