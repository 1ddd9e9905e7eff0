//! The games of one file, with every change that has been made to them since it was opened.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::editor::Edit;
use super::{Collection, Editor, Listed};
use crate::record::{self, NodeId, Overrides, Part, Record, Target, Tree, WriteError};

#[derive(Debug)]
pub(crate) struct Document {
    /// Where it came from, or was last saved whole, if it has a file.
    pub(crate) file: Option<String>,
    games: Arc<Collection>,
    /// The game on show, and its tree.
    index: usize,
    editor: Editor,
    /// Other games that have been changed.
    others: BTreeMap<usize, Editor>,
    journal: Vec<Arc<Change>>,
    /// How long the journal was at the last save.
    saved: usize,
}

/// A line of the journal.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Change {
    game: usize,
    #[serde(rename = "do")]
    kind: Kind,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Edits(Vec<Edit>),
    Undo,
    Redo,
}

/// The bytes of a file, and what they leave out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub(crate) bytes: Vec<u8>,
    pub(crate) left_out: BTreeSet<Part>,
}

impl Document {
    /// `None` if there are no games.
    pub(crate) fn new(file: Option<String>, games: Arc<Collection>) -> Option<Self> {
        let editor = Editor::new((!games.is_empty()).then(|| games.tree(0))?);
        Some(Self {
            file,
            games,
            index: 0,
            editor,
            others: BTreeMap::new(),
            journal: Vec::new(),
            saved: 0,
        })
    }

    /// One game that has no file.
    pub(crate) fn of_sgf(sgf: &str) -> Option<Self> {
        Self::new(
            None,
            Arc::new(Collection::read(sgf.as_bytes(), Overrides::default()).ok()?),
        )
    }

    pub(crate) const fn games(&self) -> &Arc<Collection> {
        &self.games
    }

    pub(crate) const fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn listed(&self) -> &Listed {
        &self.games.games()[self.index]
    }

    pub(crate) const fn editor(&self) -> &Editor {
        &self.editor
    }

    pub(crate) const fn tree(&self) -> &Tree {
        self.editor.tree()
    }

    /// Turns to another game, if there is such a one.
    pub(crate) fn turn_to(&mut self, index: usize) -> Option<()> {
        if index != self.index {
            self.games.games().get(index)?;
            let editor = self
                .others
                .remove(&index)
                .unwrap_or_else(|| Editor::new(self.games.tree(index)));
            let old = std::mem::replace(&mut self.editor, editor);
            self.others
                .extend((old.can_undo() || old.can_redo()).then_some((self.index, old)));
            self.index = index;
        }
        Some(())
    }

    /// Makes one change, of any number of edits.
    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let result = change(&mut self.editor);
        let edits = self.editor.finish();
        if !edits.is_empty() {
            self.note(Kind::Edits(edits));
        }
        result
    }

    /// Returns a node that shows what was undone.
    pub(crate) fn undo(&mut self) -> Option<NodeId> {
        self.editor.travel(false).inspect(|_| self.note(Kind::Undo))
    }

    pub(crate) fn redo(&mut self) -> Option<NodeId> {
        self.editor.travel(true).inspect(|_| self.note(Kind::Redo))
    }

    fn note(&mut self, kind: Kind) {
        self.journal.push(Arc::new(Change {
            game: self.index,
            kind,
        }));
    }

    /// Grows with every change.
    pub(crate) const fn revision(&self) -> usize {
        self.journal.len()
    }

    pub(crate) fn has_unsaved_changes(&self) -> bool {
        let is_as_opened = !self.editor.can_undo() && !self.others.values().any(Editor::can_undo);
        self.journal.len() > self.saved && !(self.saved == 0 && is_as_opened)
    }

    pub(crate) fn mark_saved(&mut self, file: String) {
        (self.file, self.saved) = (Some(file), self.journal.len());
    }

    /// Its file, if that is in a format that is written.
    pub(crate) fn own_file(&self) -> Option<&str> {
        self.file
            .as_deref()
            .filter(|name| Target::of_name(name).is_some())
    }

    pub(crate) fn draft(&self) -> Draft {
        Draft {
            file: self.file.clone(),
            games: self.games.clone(),
            journal: self.journal.clone(),
        }
    }

    /// Makes a change from a draft. `None` if it does not fit.
    pub(super) fn repeat(&mut self, change: Change) -> Option<()> {
        self.turn_to(change.game)?;
        match change.kind {
            Kind::Edits(edits) => {
                self.edit(|editor| edits.into_iter().try_for_each(|edit| editor.repeat(edit)))
            }
            Kind::Undo => self.undo().map(drop),
            Kind::Redo => self.redo().map(drop),
        }
    }

    /// Every game, or the one on show if the format holds only one. What a saved game needs to
    /// be resumed, which may be a host's secret codes, goes only back to `is_own_file`.
    pub(crate) fn write(&self, target: Target, is_own_file: bool) -> Result<Written, WriteError> {
        let (mut written, count) = (Written::default(), self.games.games().len());
        let indexes = if target.holds_one_game() {
            self.index..self.index + 1
        } else {
            0..count
        };
        written
            .left_out
            .extend((indexes.len() < count).then_some(Part::OtherGames));
        for index in indexes {
            let editor = if index == self.index {
                Some(&self.editor)
            } else {
                self.others.get(&index)
            };
            let mut tree =
                editor.map_or_else(|| self.games.tree(index), |editor| editor.tree().clone());
            let root = tree.properties(tree.root());
            if !is_own_file && root.has(&["GTV"]) {
                tree.set_text(
                    tree.root(),
                    &root.filtered(|name, _| !name.starts_with("GT")),
                );
            }
            written
                .left_out
                .extend(self.games.games()[index].is_cut.then_some(Part::Rest));
            written.add(&tree, target)?;
        }
        Ok(written)
    }
}

impl Written {
    pub(crate) fn of_record(record: &Record, target: Target) -> Result<Self, WriteError> {
        let mut left_out = BTreeSet::new();
        Ok(Self {
            bytes: target.write(record, None, &mut left_out)?,
            left_out,
        })
    }

    fn add(&mut self, tree: &Tree, target: Target) -> Result<(), WriteError> {
        let sgf = tree.to_sgf();
        if target == Target::Sgf {
            self.bytes.extend(sgf.bytes());
            return Ok(());
        }
        let records =
            record::read(sgf.as_bytes(), Overrides::default()).map_err(|_| WriteError::TooLarge)?;
        for record in records {
            self.bytes
                .extend(target.write(&record, Some(tree), &mut self.left_out)?);
        }
        Ok(())
    }
}
