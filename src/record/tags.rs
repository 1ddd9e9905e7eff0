//! What the lines above a list of moves say about it, like `[Black "Ann"]` or `Size: 19`.

use std::collections::BTreeMap;

use super::decode::label;
use super::moves::tokens::{Token, tokens};
use super::replay::{by_seat, rule_named};
use super::sgf::claim;
use super::{Cause, Fault, Overrides, Record};
use crate::engine::{Color, Rule, Rules, Seat};

const SIZE: [&str; 5] = ["size", "boardsize", "board size", "board", "棋盘"];
const RULE: [&str; 4] = ["rule", "rules", "variant", "规则"];
/// Tags that SGF has a property for.
const INFORMATION: [(&str, &str); 4] = [
    ("event", "EV"),
    ("site", "PC"),
    ("round", "RO"),
    ("timecontrol", "TM"),
];
const OTHERS: [&str; 10] = [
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
];

#[derive(Default)]
pub(super) struct Tags {
    /// By name in lower case, each with its line.
    values: BTreeMap<String, (String, usize)>,
    /// A game has had them. The size and rule hold on, until there are new tags.
    is_used: bool,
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
    let is_known = SIZE
        .iter()
        .chain(&RULE)
        .chain(&OTHERS[..3])
        .any(|known| name.eq_ignore_ascii_case(known));
    let is_play = || {
        tokens(value)
            .first()
            .is_none_or(|first| first.is_move() || first.kind == super::moves::tokens::Kind::Loses)
            || tokens(value).iter().any(Token::is_stone) && !value.contains(['x', 'X'])
    };
    (is_known && !is_play()).then_some((name, value))
}

impl Tags {
    pub(super) fn set(&mut self, name: &str, value: &str, line: usize) {
        if self.is_used {
            *self = Self::default();
        }
        let name = name.to_lowercase();
        let known = SIZE
            .into_iter()
            .chain(RULE)
            .chain(OTHERS)
            .chain(INFORMATION.map(|pair| pair.0));
        if known.into_iter().any(|known| known == name) {
            self.values.insert(name, (value.to_owned(), line));
        }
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

    /// PlayOK's Gomoku is exactly five, and its `GameType` ends in the board's size.
    pub(super) fn rules(&self, overrides: Overrides) -> Result<Rules, Fault> {
        if self.values.is_empty() {
            return Ok(overrides.over(None, None));
        }
        let of_type = || {
            self.values
                .get("gametype")
                .and_then(|(text, line)| Some((text.split(',').nth(1)?, *line)))
        };
        let stated = SIZE
            .iter()
            .find_map(|name| self.values.get(*name))
            .map(|(text, line)| (text.as_str(), *line));
        let size = stated.or_else(of_type).filter(|_| overrides.size.is_none());
        let size = size.map(|(text, line)| {
            text.parse()
                .map_err(|_| Fault::new(text, Cause::BadSize).on_line(line))
        });
        Ok(overrides.over(
            size.transpose()?,
            self.rule().or(self.are_playoks().then_some(Rule::Standard)),
        ))
    }

    /// The tags called Black and White are those of the first and second seat, whatever they swap to.
    pub(super) fn describe(&self, record: &mut Record) {
        if !self.are_fresh() {
            return;
        }
        let text = |name: &str| self.get(name).and_then(label).filter(|text| text != "-");
        record.names = ["black", "white"].map(text);
        record.date = text("date");
        record.recorded = record
            .recorded
            .or_else(|| Some(by_seat(claim(self.get("result")?)?, &record.game)));
        record.info.extend(
            INFORMATION
                .iter()
                .filter_map(|&(name, property)| Some((property, text(name)?))),
        );
        for (seat, name) in Seat::BOTH.into_iter().zip(["black", "white"]) {
            let rating = text(&format!("{name}elo")).or_else(|| text(&format!("{name}rank")));
            let property = if record.game.color_of(seat) == Color::Black {
                "BR"
            } else {
                "WR"
            };
            record.info.extend(rating.map(|rating| (property, rating)));
        }
    }
}
