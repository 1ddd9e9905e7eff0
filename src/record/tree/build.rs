//! From a `Record` to a tree whose main line is that record, and the rules written into a tree.

use super::arena::Tree;
use super::property::{self, ACTIONS, ADD_BLACK, ADD_WHITE, OPENING, RULE, SIZE, TO_MOVE};
use super::step::{Place, Step};
use crate::engine::{Color, Game, Opening, Reason};
use crate::record::main_line::{Claim, Record};
use crate::record::overrides::Overrides;
use crate::record::text::excerpt;
use crate::record::warning::Warning;
use crate::sanitize::clean;

const PROGRAM: &str = concat!("gomoku-tui:", env!("CARGO_PKG_VERSION"));

impl Tree {
    /// A tree of one line, with the record's names, date and result.
    pub fn of(record: &Record) -> Self {
        let mut tree = Self::empty();
        tree.describe(record);
        tree.set_up(&record.game);
        let (game, size) = (&record.game, record.game.rules().size());
        let (mut moves, mut node) = (game.moves(), tree.root());
        for action in game.actions() {
            if let Some(word) = property::action_name(action) {
                tree.push_property(node, ACTIONS, &word);
            } else if let Some(step) = moves.next() {
                node = tree.push(node, None);
                tree.set_step(node, Some(Step::of(step, size)));
            }
        }
        tree.rules = Ok(game.rules());
        tree
    }

    fn describe(&mut self, record: &Record) {
        let (root, rules) = (self.root(), record.game.rules());
        self.push_property(root, property::PROGRAM, PROGRAM);
        self.push_property(root, SIZE, &property::size_text(rules.size()));
        self.push_property(root, RULE, rules.rule().name());
        if rules.opening() != Opening::None {
            self.push_property(root, OPENING, rules.opening().name());
        }
        for (name, value) in [
            (property::BLACK_NAME, record.name_of(Color::Black)),
            (property::WHITE_NAME, record.name_of(Color::White)),
            (property::DATE, record.date.as_deref()),
            (property::RESULT, result(record)),
        ] {
            if let Some(value) = value {
                self.push_property(root, name, &clean(value));
            }
        }
        for (&name, value) in &record.info {
            let value = match name {
                property::COMMENT => Vec::from_iter(value.lines().map(clean)).join("\n"),
                _ => clean(value),
            };
            self.push_property(root, name, &value);
        }
        for (name, value) in &record.extras {
            self.push_property(root, name, &property::protect(value));
        }
    }

    fn set_up(&mut self, game: &Game) {
        if game.starts_empty() {
            return;
        }
        let (root, size, start) = (self.root(), game.rules().size(), game.rewound(0));
        for (color, name) in [(Color::Black, ADD_BLACK), (Color::White, ADD_WHITE)] {
            for (point, _) in start.board().stones().filter(|stone| stone.1 == color) {
                self.push_property(root, name, &Place::of(point, size).to_string());
            }
        }
        if let Some(color) = start.color_to_move() {
            self.push_property(root, TO_MOVE, property::letter(color));
        }
    }

    /// Writes in the size and the rule that outrank the tree's own, where those differ. Returns
    /// whether all that the tree stated is still there.
    pub(in crate::record) fn override_rules(&mut self, overrides: Overrides) -> bool {
        if overrides.size.is_none() && overrides.rule.is_none() {
            return true;
        }
        let (header, mut content) = (self.header(), self.content(self.root()));
        let mut is_whole = true;
        if let Some(size) = overrides.size
            && header.size() != Ok(Some(size))
        {
            is_whole &= !self.has(self.root(), &[SIZE]);
            content.set(SIZE, [property::size_text(size)]);
        }
        if let Some(rule) = overrides.rule
            && (header.rule() != Some(rule) || header.overlines_win_in_caro())
        {
            is_whole &= !self.has(self.root(), &[RULE]);
            content.set_rule(rule);
        }
        self.set_content(self.root(), &content);
        is_whole
    }

    pub(in crate::record) fn states_size(&self) -> bool {
        self.header().size() != Ok(None)
    }

    /// Why the rule may not be the one that the file means.
    pub(in crate::record) fn rule_warning(&self) -> Option<Warning> {
        let header = self.header();
        if header.overlines_win_in_caro() {
            return Some(Warning::OtherCaro);
        }
        Some(Warning::UnknownRule(excerpt(header.unknown_rule()?)))
    }
}

fn result(record: &Record) -> Option<&'static str> {
    let reason = record.game.outcome().map(|end| end.reason);
    Some(match (record.result()?, reason) {
        (Claim::Draw, _) => "0",
        (Claim::Black, Some(Reason::Resignation)) => "B+R",
        (Claim::White, Some(Reason::Resignation)) => "W+R",
        (Claim::Black, Some(Reason::Timeout)) => "B+T",
        (Claim::White, Some(Reason::Timeout)) => "W+T",
        (Claim::White, Some(Reason::Foul(_))) => "W+F",
        (Claim::Black, _) => "B+",
        (Claim::White, _) => "W+",
    })
}
