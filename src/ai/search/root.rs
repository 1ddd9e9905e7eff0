//! The root of the search: iterative deepening, with aspiration windows.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::moves::Danger;
use super::node::{Node, NodeType};
use super::so_far::BestSoFar;
use super::tactics::evident_win;
use super::time_manager::TimeManager;
use super::{Found, MAX_PLY, Worker};
use crate::ai::board::{Cell, Threat};
use crate::ai::score::{DECIDED, Score, WIN, WORST};

pub(super) const MAX_DEPTH: u32 = 100;
/// Iterations made after a win or loss first shows, to find a quicker win or a longer defence.
pub(super) const ITERATIONS_WHEN_DECIDED: u32 = 3;

/// A move that may be played.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// See [`Moves::next`](super::Moves::next).
    policy_cost: f32,
    /// Added to the move's score unless that is a win or loss, to vary the play.
    noise: i32,
    loses: bool,
    /// Its score, if it was at some time the best move of the last iteration.
    lead: Option<i32>,
}

impl Candidate {
    pub(super) fn new(cell: Cell, policy_cost: f32, noise: i32) -> Self {
        Self {
            cell,
            policy_cost,
            noise,
            loses: false,
            lead: None,
        }
    }
}

impl Worker<'_> {
    /// Searches until a limit is reached or the choice is plain. `candidates` is not empty, and
    /// `thread` counts from 0.
    pub(super) fn iterative_deepening(
        &mut self,
        mut candidates: Vec<Candidate>,
        thread: usize,
    ) -> Found {
        let mut score = self.static_eval();
        let mut depth = 0;
        let mut decided_iterations = 0;
        let mut time_manager = TimeManager::new(self.limits.soft_limit);
        let last = self.limits.depth.unwrap_or(MAX_DEPTH);
        let mut next = 1;
        while depth < last {
            self.iteration = next as f32;
            self.aspiration_search(&mut candidates, &mut score);
            if self.stopped {
                break;
            }
            depth = next;
            next = self.team.next_depth(thread, depth).min(last);
            decided_iterations = if score.abs() >= DECIDED {
                decided_iterations + 1
            } else {
                0
            };
            let playable = candidates
                .iter()
                .filter(|candidate| !candidate.loses)
                .count();
            let is_forced = playable == 1 && score.abs() < DECIDED && self.limits.hurry_when_forced;
            let is_out_of_time = time_manager.should_stop(candidates[0].cell);
            if decided_iterations > ITERATIONS_WHEN_DECIDED || is_forced || is_out_of_time {
                break;
            }
        }
        let line = self.principal_variation(candidates[0].cell);
        Found {
            line,
            score: Score(score),
            depth,
            nodes: self.nodes,
        }
    }

    /// One iteration, in a narrow window around the last score that widens until the new one fits.
    pub(super) fn aspiration_search(&mut self, candidates: &mut [Candidate], score: &mut i32) {
        let mut margin = self.params.aspiration as i32;
        let mut alpha = *score - margin;
        let mut beta = *score + margin;
        if self.iteration < 4.0 || score.abs() >= DECIDED {
            alpha = WORST;
            beta = -WORST;
        }
        loop {
            let node = Node {
                alpha,
                beta,
                depth: self.iteration,
                ply: 0,
                kind: NodeType::Pv,
            };
            let found = self.search_root(candidates, node);
            if found > alpha || !self.stopped {
                *score = found;
            }
            margin *= 2;
            if self.stopped || alpha < found && found < beta {
                return;
            } else if found.abs() >= DECIDED {
                alpha = WORST;
                beta = -WORST;
            } else if found <= alpha {
                alpha = (found - margin).max(WORST);
            } else {
                beta = (found + margin).min(-WORST);
            }
        }
    }

    /// Brings the best move to the front, even if the search is stopped part way.
    fn search_root(&mut self, candidates: &mut [Candidate], node: Node) -> i32 {
        let mut so_far = BestSoFar::new(node, WORST);
        for candidate in candidates.iter_mut() {
            candidate.lead = None;
        }
        let _ = self.try_candidates(&mut so_far, candidates);
        candidates.sort_by_key(|each| Reverse(each.lead));
        so_far.score
    }

    fn try_candidates(
        &mut self,
        so_far: &mut BestSoFar,
        candidates: &mut [Candidate],
    ) -> ControlFlow<()> {
        let mut deferred = Vec::new();
        for candidate in candidates {
            if so_far.tried > 0 && self.is_claimed(candidate.cell, so_far.node.depth) {
                deferred.push(candidate);
            } else {
                self.try_candidate(so_far, candidate)?;
            }
        }
        for candidate in deferred {
            self.try_candidate(so_far, candidate)?;
        }
        ControlFlow::Continue(())
    }

    /// Breaks if no more moves need be tried.
    fn try_candidate(
        &mut self,
        so_far: &mut BestSoFar,
        candidate: &mut Candidate,
    ) -> ControlFlow<()> {
        if candidate.loses && so_far.score > -DECIDED || self.prunes_root_move(candidate, so_far) {
            return ControlFlow::Continue(());
        }
        let score = self.score_of(candidate, so_far);
        if self.stopped {
            return ControlFlow::Break(());
        }
        candidate.loses = score <= -DECIDED;
        so_far.record(candidate.cell, score);
        if so_far.best == Some(candidate.cell) {
            candidate.lead = Some(score);
        }
        if so_far.is_cut_off() || score >= WIN - 5 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Whether the move is too unlikely to search in an iteration this shallow. The network never
    /// learns from plain wins, so it is not trusted with strong threats or a decided game.
    fn prunes_root_move(&self, candidate: &Candidate, so_far: &BestSoFar) -> bool {
        !self.tries_all
            && candidate.policy_cost
                > self.params.root_base + self.params.root_slope * self.iteration
            && so_far.score.abs() < DECIDED
            && self.board.threat(candidate.cell, self.board.to_move()) < Threat::DoubleThree
    }

    /// The move's score with its noise added.
    fn score_of(&mut self, candidate: &Candidate, so_far: &BestSoFar) -> i32 {
        let cell = candidate.cell;
        let noise = candidate.noise;
        let node = Node {
            alpha: shift(so_far.node.alpha, -noise),
            beta: shift(so_far.node.beta, -noise),
            ..so_far.node
        };
        let depth = node.depth - self.depth_cost(cell, Danger::of(&self.board));
        let score = if so_far.tried > 0 {
            self.search_later(
                cell,
                node,
                depth,
                self.reduction(node, Danger::None, candidate.policy_cost),
            )
        } else {
            self.search_first(cell, node, depth)
        };
        shift(score, noise)
    }

    /// The expected continuation, as far as the table and the threats on the board tell it.
    pub(super) fn principal_variation(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next
            && self.board.is_empty(cell)
        {
            let mover = self.board.to_move();
            if line.len() == MAX_PLY || self.board.is_foul(cell, mover) {
                break;
            }
            let wins = self.board.threat(cell, mover) == Threat::Five;
            line.push(cell);
            self.board.make(cell);
            if wins {
                break;
            }
            next = (evident_win(&self.board).map(|(cell, _)| cell))
                .or_else(|| self.table.get(self.board.hash(), 0)?.best)
                .or_else(|| self.board.find(mover, Threat::Five));
        }
        for _ in &line {
            self.board.unmake();
        }
        line
    }
}

/// Adds to a score, unless it is a win or a loss.
fn shift(score: i32, by: i32) -> i32 {
    if score.abs() >= DECIDED {
        score
    } else {
        score + by
    }
}
