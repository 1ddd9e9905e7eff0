//! The coach's review of one line of the tree.

use super::Study;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::keys::Way;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, Change, ReviewGame};
use crate::app::screens::Next;
use crate::coach::{Care, Label, Retry, Review, ReviewedMove, ShownLine};
use crate::engine::{Color, Game, Move};
use crate::puzzle::Puzzle;
use crate::record::{NodeId, Record};
use crate::study::Editor;
use crate::text::Coaching;

#[derive(Debug)]
pub struct Coach {
    pub review: Review,
    pub(super) game: Game,
    /// The node before the first move, and then the node of each.
    pub(super) nodes: Vec<NodeId>,
    /// How many moves of an error's line are on show, and the position that they start from.
    shown_line: Option<(usize, Game)>,
    /// Whether a review that finishes takes the player to the move to learn from.
    leads: bool,
    request: Pending<ReviewGame>,
}

impl Coach {
    pub(super) fn close_line(&mut self) {
        self.shown_line = None;
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.request.cancel(cx);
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
        self.coach
            .as_ref()
            .is_some_and(|coach| coach.request.is_waiting())
    }

    /// The colour of the one player at this keyboard, whom the coach speaks to.
    pub fn own_color(&self) -> Option<Color> {
        match self.origin.own_colors[..] {
            [color] => Some(color),
            _ => None,
        }
    }

    /// Plays the computer from before the error on show. The study stays where it is.
    pub(super) fn try_again(&self) -> Next {
        let Some(error) = self.verdict() else {
            return Next::Stay;
        };
        let before = self.shown.rewound(error.actions_before).on_the_board();
        Next::TryAgain(Box::new(before), Retry::of(&self.shown, error))
    }

    /// What the coach says of the last move played.
    pub fn verdict(&self) -> Option<&ReviewedMove> {
        let verdict = self.coach.as_ref()?.verdict(self.node());
        // Its points are the tree's.
        verdict.filter(|_| self.orientation.is_upright())
    }

    /// The line of an error that is being stepped through: its start, its moves, and how many are on the board.
    pub fn line_on_show(&self) -> Option<(&Game, &[Move], usize)> {
        let (steps, start) = self.coach.as_ref()?.shown_line.as_ref()?;
        Some((start, &self.error_line()?.moves, *steps))
    }

    pub fn error_line(&self) -> Option<&ShownLine> {
        self.verdict()?.line.as_ref()
    }

    /// Once the player does anything, a review that finishes no longer moves the board under them.
    pub(super) const fn take_charge(&mut self) {
        if let Some(coach) = &mut self.coach {
            coach.leads = false;
        }
    }

    pub(super) fn is_on_error(&self) -> bool {
        self.verdict()
            .and_then(|verdict| verdict.label)
            .is_some_and(Label::is_error)
    }

    pub(super) fn has_errors(&self) -> bool {
        self.coach
            .as_ref()
            .is_some_and(|coach| !coach.errors().is_empty())
    }

    /// Whether the line's moves are the ones that have been reviewed, or are being.
    pub(super) fn is_reviewed(&self) -> bool {
        let ends_alike =
            |coach: &Coach| coach.nodes.last() == self.tree().move_nodes(self.branch.leaf()).last();
        self.is_reviewing()
            || self
                .coach
                .as_ref()
                .is_some_and(|coach| coach.review.is_done() && ends_alike(coach))
    }

    pub(in crate::app) fn start_review(&mut self, care: Care, cx: &mut Context) {
        self.drop_review(cx);
        self.keep_browsed();
        self.turn_upright();
        let tree = self.tree();
        let end = self.branch.legal_end(tree);
        let mut record = Record::new(tree.replay(self.branch.nodes()[end]).0);
        let is_main = self.branch.nodes().last() == Some(&tree.main_end());
        if is_main && !self.document.editor().can_undo() {
            record.recorded = self.document.listed().result;
        }
        let game = record.as_recorded();
        let mut request = Pending::default();
        request.start(
            ReviewGame {
                game: game.clone(),
                care,
            },
            cx,
        );
        let nodes = self.tree().move_nodes(self.branch.nodes()[end]);
        self.coach = Some(Coach {
            review: Review::default(),
            game,
            nodes,
            shown_line: None,
            leads: true,
            request,
        });
    }

    pub(super) fn drop_review(&mut self, cx: &mut Context) {
        if let Some(mut coach) = self.coach.take() {
            coach.stop(cx);
        }
    }

    /// Stops a review that is under way, or puts away one that is not.
    pub(super) fn stop_review(&mut self, cx: &mut Context) {
        match &mut self.coach {
            Some(coach) if coach.request.is_waiting() => coach.stop(cx),
            _ => self.drop_review(cx),
        }
    }

    pub(super) fn take_review(&mut self, answer: &mut Answer, cx: &mut Context) {
        let node = self.node();
        let old_line = self.error_line().cloned();
        let Some(coach) = &mut self.coach else { return };
        let Some(review) = coach.request.receive(answer) else {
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
        if !coach.review.is_done() {
            return;
        }
        coach.stop(cx);
        let mut missed = Vec::new();
        for &color in &self.origin.own_colors {
            missed.extend(Puzzle::missed_in(&coach.game, &coach.review, color));
        }
        if !missed.is_empty() && cx.account.is_some() {
            cx.learner.missed.add(&missed);
            cx.save(Change::MissedWins(missed));
        }
        if coach.leads {
            self.show_most_instructive();
        }
    }

    pub(super) fn show_most_instructive(&mut self) {
        let Some(Coach { review, .. }) = &self.coach else {
            return;
        };
        if let Some(number) = review
            .most_instructive(self.own_color())
            .or(review.decisive)
        {
            self.show_reviewed(number);
        }
    }

    /// Writes each error into the tree, as a comment and variations. One undo takes it all back.
    pub(super) fn write_review(&mut self, cx: &mut Context) {
        self.stop_browsing();
        let Some(coach) = &self.coach else { return };
        self.document.edit(|editor| {
            add_comment(
                editor,
                coach.nodes[0],
                &Coaching::summary(&coach.review, None),
                cx,
            );
            for (step, &[before, after]) in
                coach.review.moves.iter().zip(coach.nodes.array_windows())
            {
                if !editor.tree().contains(after) {
                    break;
                }
                if !step.label.is_some_and(Label::is_error) {
                    continue;
                }
                add_comment(editor, after, &Coaching::about(step, None), cx);
                editor.add_line(before, step.better_line.iter().copied());
                if let Some(line) = &step.line
                    && line.actions_before > step.actions_before
                {
                    editor.add_line(after, line.moves.iter().copied());
                }
            }
        });
        self.visit(self.node());
        cx.tell(&Coaching::Written {
            how: cx.how_to_run(Command::UndoEdit),
        });
    }

    /// Goes to a reviewed move, unless it has been deleted since.
    pub(super) fn show_reviewed(&mut self, number: usize) {
        let nodes = self.coach.iter().flat_map(|coach| &coach.nodes[number..]);
        let nodes: Vec<_> = nodes
            .copied()
            .take_while(|&node| self.tree().contains(node))
            .collect();
        if let (Some(&node), Some(&end)) = (nodes.first(), nodes.last()) {
            self.turn_upright();
            self.visit(end);
            self.show(self.tree().path(node).len() - 1);
        }
    }

    /// Past the last error it comes round to the first.
    pub(super) fn go_to_error(&mut self, way: Way, cx: &mut Context) {
        let Some(coach) = &self.coach else { return };
        let mut errors = coach.errors();
        let at = coach.number(self.node());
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
        let Some(line) = self.error_line() else {
            return;
        };
        let length = line.moves.len();
        let actions_before = line.actions_before;
        let Some(coach) = &mut self.coach else { return };
        let shown = coach.shown_line.take().map_or(0, |(steps, _)| steps);
        let steps = if way.is_forward() {
            shown + 1
        } else {
            shown.saturating_sub(1)
        };
        if (1..=length).contains(&steps) {
            coach.shown_line = Some((steps, coach.game.rewound(actions_before)));
        }
    }
}

/// Adds to a node's comment, unless it says this already.
fn add_comment(editor: &mut Editor, node: NodeId, sentences: &[Coaching], cx: &Context) {
    let old = editor.tree().comment(node);
    let sentences: Vec<_> = sentences.iter().map(|sentence| cx.say(sentence)).collect();
    let new = sentences.join(" ");
    if !old.contains(&new) {
        editor.set_comment(node, format!("{old}\n{new}").trim());
    }
}
