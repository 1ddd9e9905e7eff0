//! Finds the move that lost: the loser's last from a position that really could be held.
//!
//! Not being proved lost is not enough. A position counts as held only by a point that keeps a
//! real chance under as hard a look as the played move gets.

use super::position::{Depth, HOLDS, Position};
use super::{BUDGET, Label, Reviewer, STUDY};
use crate::ai::Score;
use crate::ai::solver::Verdict;
use crate::coach::examine::Effort;
use crate::coach::{Hint, Why};
use crate::engine::{Action, Color, Point, Seat};

/// For a player who once had the first of these chances, it takes the second.
const HOLDS_AFTER_A_FALL: [f32; 2] = [0.3, 0.1];
/// The better point must keep this many times the chance that the played one does.
const GAIN: f32 = 1.3;
/// A move that leaves this much of a chance has not lost the game.
const OPEN_GAME: f32 = 0.4;
/// A proof is worth looking for above this chance.
const LOOKS_WON: f32 = 0.98;
/// How many points are tried in one position.
const TRIES: usize = 3;

impl Reviewer<'_> {
    /// The index of the losing move, if there is one. `None` if it was stopped.
    pub(super) fn find_losing_move(&mut self, loser: Color) -> Option<Option<usize>> {
        let Some(last) = self.positions.len().checked_sub(1) else {
            return Some(None);
        };
        if self.positions[last].chance_for(loser) < OPEN_GAME {
            self.deepen(last, Depth::Studied)?;
        }
        if self.positions[last].chance_for(loser) >= self.least_chance(last, loser) {
            return Some(None);
        }
        for at in (0..self.moves.len()).rev() {
            self.carry_back(at);
            let position = &self.positions[at];
            let least = self.least_chance(at, loser);
            if position.game.colors_undecided() {
                break;
            } else if position.mover != loser || position.chance_for(loser) < least {
                continue;
            }
            self.deepen(at + 1, Depth::Studied)?;
            let played = self.positions[at + 1].chance_for(loser);
            if played >= OPEN_GAME {
                return Some(None);
            } else if self.can_hold(at, least.max(played * GAIN))? {
                self.prove_loss(at + 1);
                return Some(Some(at));
            }
        }
        self.review.lost_from_start = Some(loser);
        Some(None)
    }

    /// If the game was lost before it began: the number of the loser's last stone that gave too much away.
    pub(super) fn blame_opening(&mut self, loser: Seat) -> Option<usize> {
        self.review.lost_from_start?;
        let decision = self
            .review
            .decisions
            .iter()
            .rfind(|decision| decision.seat == loser && decision.better.is_some())?;
        let (Action::Place(_), Action::Place(point)) = (decision.action, decision.better?.action)
        else {
            return None;
        };
        let step = &mut self.review.moves[decision.number - 1];
        step.label = Some(Label::LostGame);
        step.better = Some(Hint {
            point,
            why: Why::BestBySearch,
            wins_in: None,
        });
        Some(decision.number)
    }

    /// Somebody who was behind from the start is not blamed for that, but for losing what chance there was.
    fn least_chance(&self, at: usize, loser: Color) -> f32 {
        let [once, now] = HOLDS_AFTER_A_FALL;
        let mut earlier = self.positions[..at]
            .iter()
            .filter(|position| position.mover == loser && !position.game.colors_undecided());
        if earlier.any(|position| position.chance_for(loser) >= once) {
            now
        } else {
            HOLDS
        }
    }

    /// Spends what is left on turning the search's win into a proof.
    fn prove_loss(&mut self, at: usize) {
        let position = &mut self.positions[at];
        let left = BUDGET.saturating_sub(self.spent);
        if !position.is_proved() && position.chance_for(position.mover) > LOOKS_WON {
            position.finding.proof = self
                .examiner
                .prove_win(&position.game, Effort::nodes(left).times(self.care as u64));
            position.finding.best =
                Hint::of_proof(&position.game, &position.finding.proof).or(position.finding.best);
        }
    }

    /// Tries the best points other than the played one, and leaves the position with the worth of the
    /// best. A proved win needs no such trial, and stays the better move.
    fn can_hold(&mut self, at: usize, needed: f32) -> Option<bool> {
        let game = self.positions[at].game.clone();
        let mover = self.positions[at].mover;
        let proof = &self.positions[at].finding.proof;
        if proof.verdict == Verdict::Win && proof.line.first() != Some(&self.moves[at]) {
            return Some(true);
        }
        let mut tried = Vec::from_iter(self.moves[at].point);
        let mut best_score = self.positions[at + 1].score_for(mover);
        let mut best_line = None;
        for _ in 0..TRIES {
            let effort = self.spend(STUDY.share(2));
            let found = self.examiner.search_without(&game, &tried, effort);
            let Some(point) = found.best else { break };
            let is_hopeless = found.score.winning_chance() < needed;
            let (worth, line) = if is_hopeless {
                (found.score, found.line)
            } else {
                self.test(at, point)
            };
            if worth > best_score {
                best_score = worth;
                best_line = Some(line);
            }
            if is_hopeless || worth.winning_chance() >= needed {
                break;
            }
            tried.push(point);
        }
        let finding = &mut self.positions[at].finding;
        finding.score = best_score;
        if let Some(line) = best_line {
            finding.best = line
                .first()
                .map(|&point| self.examiner.reason(&game, point));
            finding.expected = line;
        }
        (!self.examiner.is_stopped()).then_some(best_score.winning_chance() >= needed)
    }

    /// What a point is worth once the opponent has looked hard for an answer, and the play after it.
    fn test(&mut self, at: usize, point: Point) -> (Score, Vec<Point>) {
        let mut game = self.positions[at].game.clone();
        let mover = self.positions[at].mover;
        game.apply(Action::Place(point)).ok();
        let mut after = Position::new(game, mover.other());
        if after.depth == Depth::Unseen {
            let effort = self.spend(STUDY);
            after.finding = self.examiner.refute(&after.game, effort);
        }
        (
            after.score_for(mover),
            [vec![point], after.finding.expected].concat(),
        )
    }
}
