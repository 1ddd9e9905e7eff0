//! The coach's review of one line of the tree.

use super::Study;
use crate::app::cursor::Motion;
use crate::app::jobs::{Answer, Pending, ReviewGame};
use crate::app::keys::Way;
use crate::app::{Context, learning};
use crate::coach::{Care, Label, Review, ReviewedMove, ShownLine};
use crate::engine::{Game, Move};
use crate::puzzle::Puzzle;
use crate::record::{NodeId, Record};
use crate::study::Editor;
use crate::text::Coaching;

pub struct Coach {
    pub review: Review,
    game: Game,
    /// The node before the first move, and then the node of each.
    nodes: Vec<NodeId>,
    /// How many moves of an error's line are on show, and the position that they start from.
    shown_line: Option<(usize, Game)>,
    /// Once the player browses, a review that finishes no longer takes them to the losing move.
    pub(super) has_browsed: bool,
    job: Pending<ReviewGame>,
}

impl Coach {
    pub(super) fn close_line(&mut self) {
        self.shown_line = None;
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.job.cancel(cx);
    }

    /// The number of the move at a node, if it is one of those reviewed.
    pub fn number(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&each| each == node)
    }

    pub fn verdict(&self, node: NodeId) -> Option<&ReviewedMove> {
        self.review.moves.get(self.number(node)?.checked_sub(1)?)
    }

    /// The numbers of the moves that are marked.
    fn errors(&self) -> Vec<usize> {
        let moves = (1..).zip(&self.review.moves);
        moves
            .filter(|(_, entry)| entry.label.is_some_and(Label::is_error))
            .map(|(number, _)| number)
            .collect()
    }
}

impl Study {
    pub fn is_reviewing(&self) -> bool {
        self.coach.as_ref().is_some_and(|coach| coach.job.is_live())
    }

    /// What the coach says of the last move played.
    pub fn verdict(&self) -> Option<&ReviewedMove> {
        self.coach.as_ref()?.verdict(self.node())
    }

    /// The line of an error that is being stepped through: its start, its moves, and how many are on the board.
    pub fn line_on_show(&self) -> Option<(&Game, &[Move], usize)> {
        let (steps, start) = self.coach.as_ref()?.shown_line.as_ref()?;
        Some((start, &self.error_line()?.moves, *steps))
    }

    pub fn error_line(&self) -> Option<&ShownLine> {
        self.verdict()?.line.as_ref()
    }

    pub(super) fn has_errors(&self) -> bool {
        self.coach
            .as_ref()
            .is_some_and(|coach| !coach.errors().is_empty())
    }

    /// Whether the line's moves are the ones that have been reviewed, or are being.
    pub(super) fn is_reviewed(&self) -> bool {
        let ends_alike =
            |coach: &Coach| coach.nodes.last() == self.line.move_nodes(self.line.last(), 1).last();
        self.is_reviewing()
            || self
                .coach
                .as_ref()
                .is_some_and(|coach| coach.review.is_done() && ends_alike(coach))
    }

    pub(in crate::app) fn start_review(&mut self, care: Care, cx: &mut Context) {
        self.drop_review(cx);
        let (tree, end) = (self.tree(), self.line.legal_end(self.tree()));
        let mut record = Record::new(tree.replay(self.line.nodes()[end]).0);
        let is_main = tree.line_from(tree.root()).last() == self.line.nodes().last().copied();
        record.recorded = self
            .document
            .listed()
            .result
            .filter(|_| is_main && !self.document.editor().can_undo());
        let (game, mut job) = (record.as_recorded(), Pending::NONE);
        job.start(
            ReviewGame {
                game: game.clone(),
                care,
            },
            cx,
        );
        let nodes = self.line.move_nodes(end, game.moves().count());
        self.coach = Some(Coach {
            review: Review::default(),
            game,
            nodes,
            shown_line: None,
            has_browsed: false,
            job,
        });
    }

    pub(super) fn drop_review(&mut self, cx: &mut Context) {
        self.coach
            .take()
            .into_iter()
            .for_each(|mut coach| coach.stop(cx));
    }

    pub(super) fn take_review(&mut self, answer: &mut Answer, cx: &mut Context) {
        let (node, old_line) = (self.node(), self.error_line().cloned());
        let Some(coach) = &mut self.coach else { return };
        let Some(review) = coach.job.receive(answer) else {
            return;
        };
        coach.review = review;
        if coach
            .verdict(node)
            .and_then(|verdict| verdict.line.as_ref())
            != old_line.as_ref()
        {
            coach.close_line();
        }
        if coach.review.is_done() {
            coach.stop(cx);
            let own = self
                .own_colors
                .iter()
                .flat_map(|&color| Puzzle::missed_in(&coach.game, &coach.review, color));
            learning::keep_missed(own.collect(), cx);
            let decisive = coach.review.decisive.filter(|_| !coach.has_browsed);
            decisive
                .into_iter()
                .for_each(|number| self.show_reviewed(number));
        }
    }

    /// Writes each error into the tree, as a comment and variations. One undo takes it all back.
    pub(super) fn write_review(&mut self, cx: &mut Context) {
        let Some(coach) = &self.coach else { return };
        let steps = coach.review.moves.iter().zip(coach.nodes.array_windows());
        let errors = steps.filter(|(step, _)| step.label.is_some_and(Label::is_error));
        self.document.edit(|editor| {
            let comment = |editor: &mut Editor, node, sentences: Vec<Coaching>| {
                let (old, new) = (
                    editor.tree().comment(node),
                    sentences
                        .iter()
                        .map(|sentence| cx.say(sentence))
                        .collect::<Vec<_>>()
                        .join(" "),
                );
                if !old.contains(&new) {
                    editor.write(
                        node,
                        editor
                            .tree()
                            .properties(node)
                            .with_comment(format!("{old}\n{new}").trim()),
                    );
                }
            };
            comment(editor, coach.nodes[0], Coaching::summary(&coach.review));
            for (step, &[before, after]) in errors {
                if !editor.tree().contains(after) {
                    break;
                }
                comment(editor, after, Coaching::about(step));
                editor.add_line(before, step.better_line.iter().copied());
                step.line
                    .iter()
                    .filter(|line| line.actions_before > step.actions_before)
                    .for_each(|line| _ = editor.add_line(after, line.moves.iter().copied()));
            }
        });
        self.visit(self.node());
        cx.tell(&Coaching::Written);
    }

    /// Goes to a reviewed move, unless it has been deleted since.
    pub(super) fn show_reviewed(&mut self, number: usize) {
        let nodes = self.coach.iter().flat_map(|coach| &coach.nodes[number..]);
        let nodes: Vec<_> = nodes
            .copied()
            .take_while(|&node| self.tree().contains(node))
            .collect();
        if let (Some(&node), Some(&end)) = (nodes.first(), nodes.last()) {
            self.visit(end);
            self.show(self.tree().path(node).len() - 1);
        }
    }

    /// Past the last error it comes round to the first.
    pub(super) fn go_to_error(&mut self, way: Way, cx: &mut Context) {
        let Some(coach) = &self.coach else { return };
        let (mut errors, at) = (coach.errors(), coach.number(self.node()));
        if !way.is_forward() {
            errors.reverse();
        }
        let is_ahead = |&&number: &&usize| {
            at.is_some_and(|at| number != at && (number > at) == way.is_forward())
        };
        match errors.iter().find(is_ahead).or(errors.first()) {
            Some(&number) if Some(number) != at || coach.shown_line.is_some() => {
                self.show_reviewed(number)
            }
            _ => cx.tell(&Coaching::NoOtherMistake),
        }
    }

    /// A step off either end of the line returns to the game.
    pub(super) fn step_line(&mut self, way: Way) {
        let line = self
            .error_line()
            .map(|line| (line.moves.len(), line.actions_before));
        if let Some((coach, (length, before))) = self.coach.as_mut().zip(line) {
            let steps = Motion::Step(way).along(
                coach.shown_line.as_ref().map_or(0, |win| win.0),
                1,
                usize::MAX,
            );
            coach.shown_line = (1..=length)
                .contains(&steps)
                .then(|| (steps, coach.game.rewound(before)));
        }
    }
}
