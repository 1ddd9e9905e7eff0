//! The properties that describe a whole game. They belong in the root, but are found anywhere on
//! the main line.

use super::property::{OPENING, OPENING_V1, RULE, SIZE, TITLE};
use crate::engine::{Rule, Rules, RulesError, Size};
use crate::record::error::{Cause, Fault};
use crate::record::text::narrow;
use crate::record::words::{
    names_caro_with_overlines, rule_in_title, rule_named, rule_part_of_title,
};

/// The first value of each that the rules come from.
#[derive(Default)]
pub(super) struct Header<'a> {
    size: Option<&'a str>,
    pub(super) rule: Option<&'a str>,
    title: Option<&'a str>,
    pub(super) opening: Option<&'a str>,
}

impl<'a> Header<'a> {
    pub(super) fn of(properties: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut header = Self::default();
        for (name, value) in properties {
            let field = match name {
                SIZE => &mut header.size,
                RULE => &mut header.rule,
                TITLE => &mut header.title,
                OPENING | OPENING_V1 => &mut header.opening,
                _ => continue,
            };
            field.get_or_insert(value);
        }
        header
    }

    pub(super) fn size(&self) -> Result<Option<Size>, Fault> {
        let Some(text) = self.size else {
            return Ok(None);
        };
        let size = narrow(text).replace(':', "x").parse().map(Some);
        size.map_err(|_| Fault::new(&format!("{SIZE}[{text}]"), Cause::BadSize))
    }

    pub(super) fn rule(&self) -> Option<Rule> {
        let stated = self.rule.and_then(|name| rule_named(start_of(name)));
        stated.or_else(|| rule_in_title(start_of(self.title?)))
    }

    pub(super) fn overlines_win_in_caro(&self) -> bool {
        self.rule
            .is_some_and(|name| names_caro_with_overlines(start_of(name)))
    }

    /// The words for the rule, if there are some and they name none that is known.
    pub(super) fn unknown_rule(&self) -> Option<&'a str> {
        if self.rule().is_some() {
            return None;
        }
        let stated = self.rule.filter(|name| !name.trim().is_empty());
        stated.or_else(|| rule_part_of_title(start_of(self.title?)))
    }

    pub(super) fn rules(&self) -> Result<Rules, Fault> {
        let size = self.size()?.unwrap_or_default();
        let rule = self.rule().unwrap_or_default();
        let Some(name) = self.opening else {
            return Ok(Rules::without_opening(size, rule));
        };
        let opening = narrow(name).parse();
        match opening.and_then(|opening| Rules::new(size, rule, opening)) {
            // A flag or an edit has changed the rule. The stones still make a game.
            Err(RulesError::NeedsRenju(_)) => Ok(Rules::without_opening(size, rule)),
            rules => rules.map_err(|error| Fault::new(name, error)),
        }
    }
}

/// As much of a text as is searched for a rule's name, which takes many passes over it.
fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 10)]
}
