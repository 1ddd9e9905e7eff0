//! The coach's review of one line of the tree.

use super::Study;
use crate::app::Context;
use crate::app::cursor::Motion;
use crate::app::jobs::{Answer, Pending, ReviewGame};
use crate::app::keys::Way;
use crate::coach::{ForcedLine, Label, Review, ReviewedMove};
use crate::engine::{Game, Move};
use crate::record::{NodeId, Record};
use crate::text::Coaching;

pub struct Coach {
    pub review: Review,
    game: Game,
    /// The node before the first move, and then the node of each.
    nodes: Vec<NodeId>,
    /// How many moves of a forced win are on show, and the position that they start from.
    win: Option<(usize, Game)>,
    /// Once the player browses, a review that finishes no longer takes them to the losing move.
    pub(super) has_browsed: bool,
    job: Pending<ReviewGame>,
}

impl Coach {
    pub(super) fn close_win(&mut self) {
        self.win = None;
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

    /// A forced win that is being stepped through: its start, its moves, and how many are on the board.
    pub fn win_on_show(&self) -> Option<(&Game, &[Move], usize)> {
        let (steps, start) = self.coach.as_ref()?.win.as_ref()?;
        Some((start, &self.forced_win()?.moves, *steps))
    }

    pub(super) fn forced_win(&self) -> Option<&ForcedLine> {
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

    pub(in crate::app) fn start_review(&mut self, cx: &mut Context) {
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
        job.start(ReviewGame { game: game.clone() }, cx);
        let nodes = self.line.move_nodes(end, game.moves().count());
        self.coach = Some(Coach {
            review: Review::default(),
            game,
            nodes,
            win: None,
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
        let (node, old_line) = (self.node(), self.forced_win().cloned());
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
            coach.close_win();
        }
        if coach.review.is_done() {
            coach.stop(cx);
            let decisive = coach.review.decisive.filter(|_| !coach.has_browsed);
            decisive
                .into_iter()
                .for_each(|number| self.show_reviewed(number));
        }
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
            Some(&number) if Some(number) != at || coach.win.is_some() => {
                self.show_reviewed(number)
            }
            _ => cx.tell(&Coaching::NoOtherMistake),
        }
    }

    /// A step off either end of the line returns to the game.
    pub(super) fn step_win(&mut self, way: Way) {
        let line = self
            .forced_win()
            .map(|line| (line.moves.len(), line.actions_before));
        if let Some((coach, (length, before))) = self.coach.as_mut().zip(line) {
            let steps =
                Motion::Step(way).along(coach.win.as_ref().map_or(0, |win| win.0), 1, usize::MAX);
            coach.win = (1..=length)
                .contains(&steps)
                .then(|| (steps, coach.game.rewound(before)));
        }
    }
}
