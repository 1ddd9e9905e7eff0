//! The student's changes to the tree. Each is one step of undo.

use super::Study;
use crate::app::Context;
use crate::app::Next;
use crate::app::overlays::{Prompt, Wanted};
use crate::coach::Question;
use crate::engine::{Color, Game, Move, Point};
use crate::record::{Cause, NodeId, Properties};
use crate::text::{Notice, Studying, opening_named};

impl Study {
    /// Follows a continuation, or makes it a variation.
    pub(super) fn play(&mut self, point: Option<Point>, cx: &mut Context) {
        let node = self.node();
        match self.tree().check(node, point) {
            Ok(step) => self.add_line(node, [step]),
            Err(_) if self.fault.is_some() => cx.warn(&Studying::AfterFault),
            Err(fault) => match fault.cause {
                Cause::Illegal(error) => cx.warn(&error),
                _ => cx.warn(&fault),
            },
        }
    }

    pub(super) fn add_line(&mut self, from: NodeId, moves: impl IntoIterator<Item = Move>) {
        let end = self.document.edit(|editor| editor.add_line(from, moves));
        self.visit(end);
    }

    /// Adds the line on show, and stays where it starts. A threat starts with a change of turn.
    pub(super) fn add_preview(&mut self, cx: &mut Context) {
        let Some((question, moves)) = self
            .analysis
            .as_mut()
            .and_then(|analysis| Some((analysis.question, analysis.preview.take()?.moves)))
        else {
            return;
        };
        let (node, at, board) = (self.node(), self.line.at(), self.shown.board());
        let turn = Properties("").with_setup(board, board, self.shown.next_color().other());
        let end = self.document.edit(|editor| {
            let from = if question == Question::Threat {
                editor.add(node, turn)
            } else {
                node
            };
            editor.add_line(from, moves)
        });
        self.visit(end);
        self.show(at);
        cx.tell(&Studying::LineAdded);
    }

    pub(super) fn start_from(&mut self, name: &str, cx: &mut Context) {
        let (root, size) = (self.tree().root(), self.shown.rules().size());
        let Some(opening) = opening_named(name) else {
            return cx.warn(&Studying::NoSuchOpening { text: name.into() });
        };
        if self.tree().replay(root).0.board().stone_count() > 0 {
            return cx.warn(&Studying::NotEmpty);
        }
        let stones =
            opening
                .stones(size)
                .into_iter()
                .zip([Color::Black, Color::White, Color::Black]);
        self.add_line(
            root,
            stones.map(|(point, color)| Move {
                color,
                point: Some(point),
            }),
        );
    }

    /// Makes the way to the node the main line.
    pub(super) fn promote(&mut self, cx: &mut Context) {
        let path = self.tree().path(self.node());
        self.document
            .edit(|editor| path.into_iter().for_each(|node| editor.promote(node)));
        cx.tell(&Studying::Promoted);
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        self.tree()
            .line_from(self.tree().root())
            .nth(self.line.at())
            == Some(self.node())
    }

    pub(super) fn delete(&mut self, cx: &mut Context) {
        let node = self.node();
        if let Some(parent) = self.tree().parent(node) {
            let count = self.tree().descendants(node).count();
            self.document.edit(|editor| editor.remove(node));
            self.visit(parent);
            cx.tell(&Studying::Deleted { count });
        }
    }

    pub(super) fn travel(&mut self, is_forward: bool, cx: &mut Context) {
        match if is_forward {
            self.document.redo()
        } else {
            self.document.undo()
        } {
            Some(node) => {
                self.visit(node);
                if !is_forward {
                    cx.tell(&Studying::Undone);
                }
            }
            None if is_forward => cx.warn(&Notice::NothingToRedo),
            None => cx.warn(&Notice::NothingToUndo),
        }
    }

    pub(super) fn ask_for_comment(&self) -> Next {
        Prompt::offer(Wanted::Comment, self.tree().comment(self.node()))
    }

    pub(super) fn comment(&mut self, comment: &str) {
        let node = self.node();
        if comment != self.tree().comment(node) {
            let text = self.tree().properties(node).with_comment(comment);
            self.document.edit(|editor| editor.write(node, text));
        }
    }

    /// A label goes on the cursor's point. Without a cursor it goes on the last move, where that
    /// is one of the continuations.
    pub(super) fn place_for_label(&self) -> Option<(NodeId, Point)> {
        let (tree, node) = (self.tree(), self.node());
        let last_move = || tree.parent(node).zip(tree.move_at(node)?.point);
        self.cursor.map(|point| (node, point)).or_else(last_move)
    }

    pub(super) fn ask_for_label(&self) -> Next {
        self.place_for_label().map_or(Next::Stay, |(node, point)| {
            let old = self
                .tree()
                .labels(node)
                .into_iter()
                .find(|label| label.0 == point);
            Prompt::offer(
                Wanted::Label(point),
                old.map(|label| label.1).unwrap_or_default(),
            )
        })
    }

    pub(super) fn label(&mut self, label: &str, cx: &mut Context) {
        if self.cursor.is_none() && !label.is_empty() {
            cx.tell(&Studying::Labelled);
        }

        if let Some((node, point)) = self.place_for_label() {
            let text =
                self.tree()
                    .properties(node)
                    .with_label(self.shown.rules().size(), point, label);
            self.document.edit(|editor| editor.write(node, text));
        }
    }

    /// The stones go in a new node, unless the tree has nothing but its root. The rule is the whole tree's.
    pub(super) fn set_up(&mut self, position: &Game, cx: &mut Context) {
        let (tree, node, rule) = (self.tree(), self.node(), position.rules().rule());
        let (root, is_bare) = (tree.root(), self.line.last() == 0);
        let is_same = position.board() == self.shown.board()
            && position.next_color() == self.shown.next_color();
        let empty = Game::new(position.rules());
        let (text, before) = if is_bare {
            (tree.properties(root), &empty)
        } else {
            (Properties(""), &self.shown)
        };
        let stones = (!is_same)
            .then(|| text.with_setup(before.board(), position.board(), position.next_color()));
        let is_new_rule = rule != self.shown.rules().rule();
        let node = self.document.edit(|editor| {
            let node = match stones {
                Some(stones) if is_bare => {
                    editor.write(root, stones);
                    root
                }
                Some(stones) => editor.add(node, stones),
                None => node,
            };
            if is_new_rule {
                editor.write(
                    root,
                    editor.tree().properties(root).with("RU", [rule.name()]),
                );
            }
            node
        });
        if is_new_rule {
            self.drop_review(cx);
            cx.tell(&Studying::NewRule { rule });
        }
        self.visit(node);
    }
}
