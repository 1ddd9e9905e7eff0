//! Asks the solver about each move that the review calls better, so that one which wins says so.

use super::{Reviewer, label};
use crate::ai::solver::Verdict;
use crate::coach::examine::{Effort, Finding};
use crate::engine::{Action, Move};

const SEARCH: Effort = Effort::nodes(30_000);
const PROOF: Effort = Effort::nodes(500_000);
/// After so many proofs that looked likely and were not found, the rest get an eighth of the effort.
const MOST_FAILURES: usize = 2;
/// Below the first of these chances a move is not asked about. Above the second, a proof is likely.
const MAY_WIN: f32 = 0.3;
const LOOKS_WON: f32 = 0.9;

impl Reviewer<'_> {
    /// Works back from the end, since a new proof can make an error of the move before it. `None` if
    /// it was stopped.
    pub(super) fn prove_better_moves(&mut self, losing_move: Option<usize>) -> Option<()> {
        let mut judged = label::judge_all(&self.moves, &self.positions, losing_move);
        let mut failures = 0;
        for at in (0..self.moves.len()).rev() {
            if judged[at].better.is_some() {
                // At a club, a report is when other visitors' computers get their turn.
                (self.report)(&self.review);
                self.find_quicker_win(at);
            }
            let position = &mut self.positions[at];
            let Some(better) = judged[at].better else {
                continue;
            };
            let mut after = position.game.clone();
            if position.is_proved()
                || position.chance_for(position.mover) < MAY_WIN
                || after.apply(Action::Place(better.point)).is_err()
            {
                continue;
            }
            let care = self.care as u64;
            let estimate = self.examiner.search(&after, SEARCH.times(care)).score;
            let parts = if failures < MOST_FAILURES { 1 } else { 8 };
            let effort = PROOF.times(care).share(parts);
            let proof = self.examiner.verdict(&after, estimate, effort);
            let step = Move {
                color: position.mover,
                point: Some(better.point),
            };
            if self.examiner.is_stopped() {
                return None;
            } else if position.learn_win(step, &proof) {
                judged = label::judge_all(&self.moves, &self.positions, losing_move);
            } else if (-estimate).winning_chance() > LOOKS_WON {
                failures += 1;
            }
        }
        Some(())
    }

    /// A proof may open with a four that changes nothing, and so hide the move that really wins.
    fn find_quicker_win(&mut self, at: usize) {
        let position = &mut self.positions[at];
        let Finding {
            proof, expected, ..
        } = &position.finding;
        if proof.verdict != Verdict::Win {
            return;
        }
        // The search's choice, and then the proof's own second move.
        let second = proof.line.get(2).and_then(|step| step.point);
        let first = proof.line.first().and_then(|step| step.point);
        let mut candidates = expected.first().copied().into_iter().chain(second);
        let Some(point) = candidates.find(|&point| Some(point) != first) else {
            return;
        };
        let mut after = position.game.clone();
        if after.apply(Action::Place(point)).is_err() {
            return;
        }
        let effort = PROOF.times(self.care as u64);
        let quicker = self.examiner.verdict(&after, -position.score(), effort);
        if quicker.moves + 1 < proof.moves {
            let step = Move {
                color: position.mover,
                point: Some(point),
            };
            position.learn_win(step, &quicker);
        }
    }
}
