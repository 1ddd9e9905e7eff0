//! Changes to one tree, with undo.

use serde::{Deserialize, Serialize};

use crate::engine::Move;
use crate::record::{NodeId, Tree, move_text};

/// A change, as a draft keeps it. Nodes go by their order in the game's SGF, and then by the
/// order in which they were added.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edit {
    /// A last continuation of a node, with these properties.
    Add(u32, String),
    Write(u32, String),
    Remove(u32),
    /// Makes a node the first of its siblings.
    Promote(u32),
}

/// One step of undo or redo. Taking it gives the step that reverses it.
#[derive(Debug)]
enum Step {
    Attach {
        node: NodeId,
        parent: NodeId,
        place: usize,
    },
    Detach(NodeId),
    Write(NodeId, String),
}

impl Step {
    /// A node that is in the tree before the step is taken, and close to it.
    const fn shown(&self) -> NodeId {
        match *self {
            Self::Attach { parent, .. } => parent,
            Self::Detach(node) | Self::Write(node, _) => node,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Editor {
    tree: Tree,
    undo: Vec<Vec<Step>>,
    redo: Vec<Vec<Step>>,
    /// The edits of the change that is being made, and the steps back from it.
    open: (Vec<Edit>, Vec<Step>),
}

impl Editor {
    pub(super) fn new(tree: Tree) -> Self {
        Self {
            tree,
            undo: Vec::new(),
            redo: Vec::new(),
            open: Default::default(),
        }
    }

    pub(crate) const fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// A node that shows the latest change.
    pub(crate) fn last_changed(&self) -> Option<NodeId> {
        self.undo.last()?.last().map(Step::shown)
    }

    pub(crate) fn add(&mut self, parent: NodeId, text: String) -> NodeId {
        let node = self.tree.add(parent, &text);
        self.note(Edit::Add(parent.0, text), [Step::Detach(node)]);
        node
    }

    /// Follows moves from a node, adds those that are not there, and returns the last.
    pub(crate) fn add_line(
        &mut self,
        from: NodeId,
        moves: impl IntoIterator<Item = Move>,
    ) -> NodeId {
        moves.into_iter().fold(from, |node, step| {
            let known = self.tree.child_with(node, step);
            known.unwrap_or_else(|| self.add(node, move_text(self.tree.rules().size(), step)))
        })
    }

    /// Replaces a node's properties.
    pub(crate) fn write(&mut self, node: NodeId, text: String) {
        if self.tree.properties(node).0 != text {
            let back = self.take(Step::Write(node, text.clone()));
            self.note(Edit::Write(node.0, text), back);
        }
    }

    pub(crate) fn remove(&mut self, node: NodeId) {
        let back = self.take(Step::Detach(node));
        self.note(Edit::Remove(node.0), back);
    }

    pub(crate) fn promote(&mut self, node: NodeId) {
        if let Some(parent) = self
            .tree
            .parent(node)
            .filter(|&parent| self.tree.children(parent).next() != Some(node))
        {
            let back = [
                Step::Detach(node),
                Step::Attach {
                    node,
                    parent,
                    place: 0,
                },
            ]
            .map(|step| self.take(step));
            self.note(Edit::Promote(node.0), back.into_iter().flatten());
        }
    }

    /// Makes an edit from a draft. `None` if it names no node of the tree.
    pub(super) fn repeat(&mut self, edit: Edit) -> Option<()> {
        let (Edit::Add(id, _) | Edit::Write(id, _) | Edit::Remove(id) | Edit::Promote(id)) = edit;
        let node = Some(NodeId(id)).filter(|&node| self.tree.contains(node))?;
        // The text is made tidy again, since somebody may have changed the draft.
        let tidy = |text: &str| crate::record::Properties(text).filtered(|_, _| true);
        match edit {
            Edit::Add(_, text) => _ = self.add(node, tidy(&text)),
            Edit::Write(_, text) => self.write(node, tidy(&text)),
            Edit::Remove(_) => self.remove(node),
            Edit::Promote(_) => self.promote(node),
        }
        Some(())
    }

    /// Ends a change, which one undo takes back, and returns its edits.
    pub(super) fn finish(&mut self) -> Vec<Edit> {
        let (edits, back) = std::mem::take(&mut self.open);
        if !edits.is_empty() {
            self.undo.push(back);
            self.redo.clear();
        }
        edits
    }

    /// Undoes or redoes a change, and returns a node that shows it.
    pub(super) fn travel(&mut self, is_forward: bool) -> Option<NodeId> {
        let steps = if is_forward {
            self.redo.pop()
        } else {
            self.undo.pop()
        }?;
        let back: Vec<_> = steps
            .into_iter()
            .rev()
            .filter_map(|step| self.take(step))
            .collect();
        let shown = back.last()?.shown();
        if is_forward {
            self.undo.push(back)
        } else {
            self.redo.push(back)
        }
        Some(shown)
    }

    fn note(&mut self, edit: Edit, back: impl IntoIterator<Item = Step>) {
        self.open.0.push(edit);
        self.open.1.extend(back);
    }

    fn take(&mut self, step: Step) -> Option<Step> {
        match step {
            Step::Attach {
                node,
                parent,
                place,
            } => {
                self.tree.attach(node, parent, place);
                Some(Step::Detach(node))
            }
            Step::Detach(node) => self.tree.detach(node).map(|(parent, place)| Step::Attach {
                node,
                parent,
                place,
            }),
            Step::Write(node, text) => {
                let old = self.tree.properties(node).0.to_owned();
                self.tree.set_text(node, &text);
                Some(Step::Write(node, old))
            }
        }
    }
}
