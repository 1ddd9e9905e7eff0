//! Writing a game in any format, and saying what that format leaves out.

use std::collections::BTreeSet;

use super::{Claim, Record, Tree, WriteError, diagram, link, renlib, to_moves, to_psq};
use crate::engine::{Action, Rule, Size};

/// A format that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Sgf,
    Psq,
    Moves,
    Diagram,
    RenLib,
    Link,
}

/// A part of a file that a format may have no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    OtherGames,
    Variations,
    Comments,
    Marks,
    MoveOrder,
    Choices,
    Information,
    Size,
    Rule,
    /// What follows an illegal or unreadable move.
    Rest,
}

impl Part {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::OtherGames => "the other games",
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Marks => "labels and marks",
            Self::MoveOrder => "the order of the moves",
            Self::Choices => "swaps and offers",
            Self::Information => "game information",
            Self::Size => "the board's size",
            Self::Rule => "the rule",
            Self::Rest => "moves that cannot be played",
        }
    }

    /// What an SGF property is a part of, unless a record holds it or it only describes the file.
    pub(super) fn of_property(name: &str) -> Option<Self> {
        match name {
            "B" | "W" | "AB" | "AW" | "AE" | "PL" | "SZ" | "RU" | "PB" | "PW" | "RE" => None,
            "FF" | "GM" | "CA" | "AP" | "ST" | "XGO" | "XGA" | "XGP" | "XGB" => None,
            "C" | "N" => Some(Self::Comments),
            "LB" | "MA" | "TR" | "SQ" | "CR" | "SL" | "AR" | "LN" | "HO" | "XLS" => {
                Some(Self::Marks)
            }
            _ => Some(Self::Information),
        }
    }
}

impl Target {
    /// The format that a file's ending stands for.
    pub(crate) fn of_ending(ending: &str) -> Option<Self> {
        match ending.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "txt" => Some(Self::Moves),
            "lib" => Some(Self::RenLib),
            _ => None,
        }
    }

    pub(crate) fn of_name(name: &str) -> Option<Self> {
        Self::of_ending(std::path::Path::new(name).extension()?.to_str()?)
    }

    pub(crate) const fn holds_one_game(self) -> bool {
        matches!(self, Self::Psq | Self::RenLib)
    }

    pub(crate) const fn holds_variations(self) -> bool {
        matches!(self, Self::Sgf | Self::RenLib)
    }

    /// Writes a game, given as its main line and, if it has more, its tree.
    pub(crate) fn write(
        self,
        record: &Record,
        tree: Option<&Tree>,
        left_out: &mut BTreeSet<Part>,
    ) -> Result<Vec<u8>, WriteError> {
        let game = &record.game;
        let text = match (self, tree) {
            (Self::Sgf, Some(tree)) => return Ok(tree.to_sgf().into()),
            (Self::Sgf, None) => return Ok(super::to_sgf(record).into()),
            (Self::RenLib, Some(tree)) => renlib::write(tree, left_out)?,
            (Self::RenLib, None) => renlib::write(&Tree::of(record), left_out)?,
            (Self::Psq, _) => to_psq(record)?.into(),
            (Self::Diagram, _) => diagram::write(game).into(),
            (Self::Moves | Self::Link, _) if !game.starts_empty() => return Err(WriteError::Setup),
            (Self::Moves, _) => (to_moves(game) + "\n").into(),
            (Self::Link, _) => link::write(game)?.into(),
        };
        left_out.extend(self.lacks(record));
        if let Some(tree) = tree.filter(|_| !self.holds_variations()) {
            for node in tree.descendants(tree.root()) {
                left_out.extend(tree.is_fork(node).then_some(Part::Variations));
                left_out.extend(
                    tree.properties(node)
                        .names()
                        .filter_map(|name| Part::of_property(&name)),
                );
            }
        }
        Ok(text)
    }

    fn lacks(self, record: &Record) -> impl Iterator<Item = Part> {
        let (game, rules) = (&record.game, record.game.rules());
        let states_rules = matches!(self, Self::Psq | Self::Diagram);
        let shown = game
            .on_the_board()
            .outcome()
            .map(|end| Claim::from(end.winner));
        let has_people = record.names != [None, None] || record.result() != shown;
        let usual_rule = if self == Self::RenLib {
            Rule::Renju
        } else {
            Rule::default()
        };
        let parts = [
            (
                Part::MoveOrder,
                self == Self::Diagram && game.moves().count() > 2,
            ),
            (Part::Choices, game.actions().any(Action::is_decision)),
            (
                Part::Information,
                has_people && self != Self::Psq || record.date.is_some() || !record.info.is_empty(),
            ),
            (Part::Size, !states_rules && rules.size() != Size::default()),
            (Part::Rule, !states_rules && rules.rule() != usual_rule),
            (
                Part::Rest,
                record.fault.is_some() && !self.holds_variations(),
            ),
        ];
        parts
            .into_iter()
            .filter_map(|(part, is_lacking)| is_lacking.then_some(part))
    }
}
