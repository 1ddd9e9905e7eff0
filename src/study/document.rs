//! The games of one file, with every change that has been made to them since it was opened.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Listed};
use super::editor::{Edit, Editor};
use super::snapshot::Snapshot;
use super::source::{Receipt, Source};
use crate::engine::Move;
use crate::record::{Encoding, NodeId, Overrides, Record, Target, Tree};

#[derive(Debug)]
pub(crate) struct Document {
    /// Where it came from, or was last saved whole, if it has a file.
    source: Option<Source>,
    /// The files that it had before. Naming one of them is no licence to wipe what others put there.
    pub(super) earlier_sources: Vec<Source>,
    games: Arc<Collection>,
    overrides: Overrides,
    /// The game on show, and its tree.
    index: usize,
    editor: Editor,
    /// Other games that have been changed.
    others: BTreeMap<usize, Editor>,
    pub(super) journal: Vec<Arc<Change>>,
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

impl Document {
    /// `None` if there are no games.
    pub(crate) fn new(games: Arc<Collection>) -> Option<Self> {
        (!games.is_empty()).then(|| Self::of_games(games))
    }

    /// One game that has no file.
    pub(crate) fn of_tree(tree: Tree) -> Self {
        Self::of_games(Arc::new(Collection::of_tree(tree)))
    }

    pub(crate) fn of_record(record: &Record) -> Self {
        Self::of_tree(Tree::of(record))
    }

    fn of_games(games: Arc<Collection>) -> Self {
        Self {
            source: games.source.clone(),
            earlier_sources: Vec::new(),
            overrides: games.overrides,
            editor: Editor::new(games.tree(0)),
            games,
            index: 0,
            others: BTreeMap::new(),
            journal: Vec::new(),
            saved: 0,
        }
    }

    /// The full name of its file, if it has one.
    pub(crate) fn file(&self) -> Option<&str> {
        self.source.as_ref().map(|source| source.path.as_str())
    }

    /// What its file must be read with, to give these games again.
    pub(crate) const fn overrides(&self) -> Overrides {
        self.overrides
    }

    /// A draft does not say what its file was read with, but the study that it replaces knows.
    pub(crate) fn take_overrides_of(&mut self, other: &Self) {
        if self.file() == other.file() {
            self.overrides = other.overrides;
        }
    }

    pub(super) fn sources(&self) -> Vec<Source> {
        let sources = self.source.iter().chain(&self.earlier_sources);
        sources.cloned().collect()
    }

    /// Its file is then saved to only by name.
    pub(crate) fn leave_file(&mut self) {
        self.earlier_sources.extend(self.source.take());
    }

    /// What its text was read as.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.games.encoding()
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
            self.stop_browsing();
            let editor = self
                .others
                .remove(&index)
                .unwrap_or_else(|| Editor::new(self.games.tree(index)));
            let old = std::mem::replace(&mut self.editor, editor);
            if old.can_undo() || old.can_redo() {
                self.others.insert(self.index, old);
            }
            self.index = index;
        }
        Some(())
    }

    /// Any of its games, with the changes that have been made to it.
    pub(crate) fn tree_of(&self, index: usize) -> Cow<'_, Tree> {
        match self.editor_of(index) {
            Some(editor) => Cow::Borrowed(editor.tree()),
            None => Cow::Owned(self.games.tree(index)),
        }
    }

    pub(super) fn editor_of(&self, index: usize) -> Option<&Editor> {
        if index == self.index {
            return Some(&self.editor);
        }
        self.others.get(&index)
    }

    /// Adds a move that is only being looked at. It is no change, and is not saved, until an edit keeps it.
    pub(crate) fn browse(&mut self, from: NodeId, step: Move) -> NodeId {
        self.editor.browse(from, step)
    }

    /// Forgets the browsed moves that do not lead to this node.
    pub(crate) fn stop_browsing_after(&mut self, node: NodeId) {
        self.editor.stop_browsing_after(node);
    }

    fn stop_browsing(&mut self) {
        self.stop_browsing_after(self.tree().root());
    }

    /// Makes one change, of any number of edits. It keeps any browsed moves.
    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        self.editor.keep_browsed();
        let result = change(&mut self.editor);
        let edits = self.editor.finish();
        if !edits.is_empty() {
            self.note(Kind::Edits(edits));
        }
        result
    }

    /// Returns a node that shows what was undone.
    pub(crate) fn undo(&mut self) -> Option<NodeId> {
        self.stop_browsing();
        let node = self.editor.undo()?;
        self.note(Kind::Undo);
        Some(node)
    }

    pub(crate) fn redo(&mut self) -> Option<NodeId> {
        self.stop_browsing();
        let node = self.editor.redo()?;
        self.note(Kind::Redo);
        Some(node)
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

    /// A file that has all of it becomes its own.
    pub(crate) fn mark_saved(&mut self, receipt: &Receipt) {
        let is_other = |source: &Source| source.path != receipt.source.path;
        // A save that was turned aside is SGF, and lacks only moves that could not be read.
        if receipt.left_out.is_empty() || receipt.diversion.is_some() {
            self.leave_file();
            self.earlier_sources.retain(is_other);
            self.source = Some(receipt.source.clone());
            self.saved = receipt.revision;
            // SGF says all for itself, and only a library keeps its encoding.
            self.overrides = match Target::of_name(&receipt.source.path) {
                Some(Target::Sgf) => Overrides::default(),
                Some(Target::RenLib) => self.overrides,
                _ => Overrides::new(self.overrides.size, self.overrides.rule),
            };
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let editors = self.others.iter().chain([(&self.index, &self.editor)]);
        let trees = editors.map(|(&index, editor)| (index, editor.kept_tree()));
        Snapshot {
            sources: self.sources(),
            revision: self.revision(),
            games: self.games.clone(),
            index: self.index,
            trees: trees.collect(),
            encoding: self.encoding(),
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
}
