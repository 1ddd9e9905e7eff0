//! Where a reader puts what it finds, one game at a time.

use std::borrow::Cow;

use super::{Doubt, Overrides, Record, Tree, sgf, to_sgf};

/// What a reader finds.
pub(crate) enum Found<'a> {
    Game(Box<Entry<'a>>),
    Doubt(Doubt),
}

/// One game of a file.
pub(crate) struct Entry<'a> {
    /// The main line.
    pub(crate) record: Record,
    /// All of it, if the format can hold more than a record does.
    sgf: Option<&'a str>,
    overrides: Overrides,
}

impl Entry<'_> {
    pub(crate) const fn is_tree(&self) -> bool {
        self.sgf.is_some()
    }

    pub(crate) fn tree(&self) -> Tree {
        self.sgf.map_or_else(
            || Tree::of(&self.record),
            |text| sgf::overridden(text, self.overrides),
        )
    }

    /// A text from which [`Tree::parse`] makes [`Self::tree`], got as cheaply as it can be.
    pub(crate) fn sgf(&self) -> Cow<'_, str> {
        match self.sgf {
            Some(text) if self.overrides.size.is_none() && self.overrides.rule.is_none() => {
                text.into()
            }
            Some(_) => self.tree().to_sgf().into(),
            None => to_sgf(&self.record).into(),
        }
    }
}

/// Hands over what is found until the taker has had enough. It passes on one doubt of each kind.
pub(crate) struct Sink<'a> {
    /// Returns whether it wants more.
    take: &'a mut dyn FnMut(Found) -> bool,
    /// What trees are read with.
    pub(super) overrides: Overrides,
    is_open: bool,
    doubts: Vec<Doubt>,
    games: usize,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(overrides: Overrides, take: &'a mut dyn FnMut(Found) -> bool) -> Self {
        Self {
            take,
            overrides,
            is_open: true,
            doubts: Vec::new(),
            games: 0,
        }
    }

    pub(crate) const fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) const fn games(&self) -> usize {
        self.games
    }

    /// Returns whether more are wanted.
    pub(super) fn game(&mut self, record: Record) -> bool {
        self.entry(record, None)
    }

    pub(super) fn tree(&mut self, record: Record, sgf: &str) -> bool {
        self.entry(record, Some(sgf))
    }

    pub(super) fn doubt(&mut self, doubt: Doubt) {
        let kind = std::mem::discriminant(&doubt);
        if self
            .doubts
            .iter()
            .all(|earlier| std::mem::discriminant(earlier) != kind)
        {
            self.doubts.push(doubt);
            self.is_open = self.is_open && (self.take)(Found::Doubt(doubt));
        }
    }

    fn entry(&mut self, record: Record, sgf: Option<&str>) -> bool {
        let entry = Box::new(Entry {
            record,
            sgf,
            overrides: self.overrides,
        });
        self.games += 1;
        self.is_open = self.is_open && (self.take)(Found::Game(entry));
        self.is_open
    }
}
