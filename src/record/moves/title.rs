//! The words above a game that are no tags, like `Ann - Bob, Renju 1:0`.

use super::MOST_BYTES;
use super::tags::{Tags, stated_result};
use crate::engine::{Rule, Size};
use crate::record::main_line::{Claim, Record};
use crate::record::overrides::Overrides;
use crate::record::text::narrow;
use crate::record::words::{rule_in_title, score};

#[derive(Default)]
pub(super) struct Title {
    /// As it was typed. It becomes the next game's comment.
    text: String,
    result: Option<Claim>,
    /// These hold for all the games below.
    size: Option<Size>,
    rule: Option<Rule>,
    /// It was named while a game was still open, and so is for those after it.
    next_rule: Option<Rule>,
}

/// What follows the colon in a line like `Result: White won`.
pub(super) fn result_in(line: &str) -> Option<&str> {
    const NAMES: [&str; 7] = [
        "result",
        "winner",
        "结果",
        "結果",
        "胜负",
        "результат",
        "итог",
    ];
    let (name, value) = line.split_once(':')?;
    NAMES
        .contains(&name.trim().to_lowercase().as_str())
        .then_some(value.trim())
}

impl Title {
    /// Returns whether there was room for the line.
    pub(super) fn add(&mut self, typed: &str) -> bool {
        if self.text.len() + typed.len() > MOST_BYTES {
            return false;
        }
        let line = narrow(typed);
        if let Some(result) = result_in(&line).and_then(stated_result) {
            self.result = Some(result);
            return true;
        }
        let words = || line.split([' ', '\t', ',', '(', ')']);
        let size = |word: &str| word.contains('x').then(|| word.parse().ok())?;
        self.result = self.result.or_else(|| words().find_map(score));
        self.size = self.size.or_else(|| words().find_map(size));
        self.rule = self.rule.or_else(|| rule_in_title(&line));
        self.text.extend([typed, "\n"]);
        true
    }

    /// Where the first title names the rule, a later one may name another.
    pub(super) fn change_rule(&mut self, line: &str, is_game_open: bool) {
        if self.rule.is_some()
            && let Some(rule) = rule_in_title(line)
        {
            self.next_rule = Some(rule);
            if !is_game_open {
                self.rule = self.next_rule.take();
            }
        }
    }

    /// Its size and rule count where neither the user nor the tags give one.
    pub(super) fn fill_in(&self, mut overrides: Overrides, tags: &Tags) -> Overrides {
        if overrides.size.is_none() && self.size.is_some() && tags.size_text().is_none() {
            overrides.size = self.size;
        }
        if overrides.rule.is_none() && self.rule.is_some() && tags.rule().is_none() {
            overrides.rule = self.rule;
        }
        overrides
    }

    pub(super) fn describe(&self, record: &mut Record) {
        record.recorded = record.recorded.or(self.result);
        record.add_comment(&self.text);
    }

    /// A game has had it.
    pub(super) fn use_up(&mut self) {
        self.text.clear();
        self.result = None;
        self.rule = self.next_rule.take().or(self.rule);
    }
}
