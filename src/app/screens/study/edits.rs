//! The student's changes to the tree. Each is one step of undo.

use super::{Pane, Study};
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::parse::{parse_point, split_line};
use crate::coach::Question;
use crate::engine::{Color, Game, Move, MoveError, Point};
use crate::record::{Cause, NodeId};
use crate::study::Editor;
use crate::text::{Notice, Studying, opening_named};

impl Study {
    /// Follows a continuation, or makes it a variation.
    pub(super) fn play(&mut self, point: Option<Point>, cx: &mut Context) {
        let node = self.node();
        if let Some(point) = point
            && self.fault.is_none()
            && self.shown.board().get(point).is_some()
        {
            return cx.warn(&MoveError::Occupied(point));
        }
        let back = self.orientation.inverse();
        match self
            .tree()
            .check(node, point.map(|point| back.point(point)))
        {
            Ok(step) => self.make_move(self.orientation.step(step), cx),
            Err(_) if self.fault.is_some() => cx.warn(&Studying::AfterFault),
            Err(fault) => match fault.cause {
                Cause::Illegal(error) => cx.warn(&error),
                _ => cx.warn(&fault),
            },
        }
    }

    /// Makes one change. It keeps any browsed moves that lead to the position on show.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        self.forget_browsed_after(self.node());
        self.document.edit(change)
    }

    /// The moves are as the board has them.
    pub(super) fn add_line(&mut self, from: NodeId, moves: impl IntoIterator<Item = Move>) {
        let back = self.orientation.inverse();
        let moves = moves.into_iter().map(|step| back.step(step));
        let end = self.edit(|editor| editor.add_line(from, moves));
        self.visit(end);
    }

    /// Adds the line on show, and stays where it starts. A threat starts with a change of turn.
    pub(super) fn add_preview(&mut self, cx: &mut Context) {
        let Pane::Analysis(analysis) = &mut self.pane else {
            return;
        };
        let Some(preview) = analysis.preview.take() else {
            return;
        };
        let question = analysis.question;
        let node = self.node();
        let at = self.branch.at();
        let turn = self.shown.next_color().other();
        let back = self.orientation.inverse();
        let moves = preview.moves.into_iter().map(|step| back.step(step));
        let end = self.edit(|editor| {
            let from = if question == Question::Threat {
                editor.add_turn(node, turn)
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
        let root = self.tree().root();
        let size = self.shown.rules().size();
        let Some(opening) = opening_named(name) else {
            return cx.warn(&Studying::NoSuchOpening { text: name.into() });
        };
        if self.tree().replay(root).0.board().stone_count() > 0 {
            return cx.warn(&Studying::NotEmpty);
        }
        let colors = [Color::Black, Color::White, Color::Black];
        let stones = opening.stones(size).into_iter().zip(colors);
        self.follow_from_start(stones.map(|(point, color)| Move {
            color,
            point: Some(point),
        }));
        self.keep_browsed();
    }

    /// Makes the way to the node the main line.
    pub(super) fn promote(&mut self, cx: &mut Context) {
        let path = self.tree().path(self.node());
        self.edit(|editor| {
            for node in path {
                editor.promote(node);
            }
        });
        self.refresh();
        cx.tell(&Studying::Promoted);
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        self.tree()
            .line_from(self.tree().root())
            .nth(self.branch.at())
            == Some(self.node())
    }

    pub(super) fn delete(&mut self, cx: &mut Context) {
        let node = self.node();
        let Some(parent) = self.tree().parent(node) else {
            return;
        };
        if self.is_browsing() {
            self.visit(parent);
            self.forget_browsed_after(parent);
        } else {
            self.forget_browsed_after(node);
            let count = self.tree().descendants(node).count();
            self.edit(|editor| editor.remove(node));
            self.visit(parent);
            cx.tell(&Studying::Deleted {
                count,
                how: cx.how_to_run(Command::UndoEdit),
            });
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let was_browsing = self.is_browsing();
        self.stop_browsing();
        if was_browsing {
            return;
        }
        match self.document.undo() {
            Some(node) => {
                self.visit(node);
                cx.tell(&Studying::Undone {
                    how: cx.how_to_run(Command::RedoEdit),
                });
            }
            None => cx.warn(&Notice::NothingToUndo),
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        self.stop_browsing();
        match self.document.redo() {
            Some(node) => self.visit(node),
            None => cx.warn(&Notice::NothingToRedo),
        }
    }

    /// A comment goes where the tree has one for this position already, or else has its continuations.
    pub(super) fn node_for_comment(&self) -> NodeId {
        let home = self.known.home.map(|(node, _)| node);
        self.known.commented_node().or(home).unwrap_or(self.node())
    }

    pub(super) fn comment(&mut self, comment: &str) {
        let node = self.node_for_comment();
        self.edit(|editor| editor.set_comment(node, comment));
        self.refresh();
    }

    /// The node for a label on one of the board's points, and that point as the node has it.
    fn place_on_board(&self, point: Point) -> (NodeId, Point) {
        let label = self.known.labels.iter().find(|label| label.point == point);
        let view = label.map(|label| label.view).or(self.known.home);
        let (node, orientation) = view.unwrap_or((self.node(), self.orientation));
        (node, orientation.inverse().point(point))
    }

    /// A label goes on the cursor's point. Without a cursor it goes on the last move, where that
    /// is one of the continuations.
    fn place_for_label(&self) -> Option<(NodeId, Point)> {
        let node = self.node();
        match self.cursor {
            Some(point) => Some(self.place_on_board(point)),
            None => Some((self.tree().parent(node)?, self.tree().move_at(node)?.point?)),
        }
    }

    pub(super) fn current_label(&self) -> String {
        let Some((node, point)) = self.place_for_label() else {
            return String::new();
        };
        let mut labels = self.tree().labels(node).into_iter();
        labels
            .find(|(at, _)| *at == point)
            .map(|(_, text)| text)
            .unwrap_or_default()
    }

    /// The text may start with the point that it is for.
    pub(super) fn label(&mut self, text: &str, cx: &mut Context) {
        let size = self.shown.rules().size();
        let (first, rest) = split_line(text);
        let (place, label) = match (parse_point(&first), rest) {
            (Some(point), Some(_)) if !size.contains(point) => {
                return cx.warn(&MoveError::OffBoard(point, size));
            }
            (Some(point), Some("\"\"")) => (Some(self.place_on_board(point)), ""),
            (Some(point), Some(label)) => (Some(self.place_on_board(point)), label),
            _ => (self.place_for_label(), text.trim()),
        };
        let Some((node, point)) = place else {
            return cx.warn(&Studying::LabelNeedsPoint);
        };
        if Some(node) == self.tree().parent(self.node()) && !label.is_empty() {
            cx.tell(&Studying::Labelled);
        }
        self.edit(|editor| editor.set_label(node, point, label));
        self.refresh();
    }

    pub(super) fn set_up(&mut self, position: &Game, cx: &mut Context) {
        let node = self.node();
        let rule = position.rules().rule();
        let is_new_rule = rule != self.shown.rules().rule();
        let at_risk = self.lines_at_risk(position);
        let unturned = self.orientation.inverse().game(position);
        let node = self.edit(|editor| editor.set_up(node, &unturned));
        if is_new_rule {
            self.drop_review(cx);
            cx.tell(&Studying::NewRule { rule });
        }
        self.visit(node);
        let tree = self.tree();
        let next = tree
            .line_from(node)
            .skip(1)
            .find_map(|each| tree.move_at(each));
        if let Some(fault) = at_risk.into_iter().find_map(|end| tree.replay(end).1) {
            let how = cx.how_to_run(Command::UndoEdit);
            cx.warn(&Studying::SetUpSpoils { fault, how });
        } else if let Some(Move { color, .. }) = next
            && color != position.next_color()
        {
            cx.warn(&Studying::MovesKeepColor { color });
        }
    }

    /// The ends of legal lines that a new position may spoil: the first from here, and any
    /// that has a move on one of the new stones.
    fn lines_at_risk(&self, position: &Game) -> Vec<NodeId> {
        let (tree, node) = (self.tree(), self.node());
        let is_covered = |&later: &NodeId| {
            let step = tree.move_at(later).map(|step| self.orientation.step(step));
            let point = step.and_then(|step| step.point);
            point.is_some_and(|point| {
                self.shown.board().is_free(point) && !position.board().is_free(point)
            })
        };
        let ends = [
            tree.line_from(node).last(),
            tree.descendants(node).find(is_covered),
        ];
        let is_legal = |&end: &NodeId| tree.replay(end).1.is_none();
        ends.into_iter().flatten().filter(is_legal).collect()
    }
}
