//! The top of the search: deeper and deeper passes over the moves that may be played.

use std::collections::VecDeque;

use super::moves::Danger;
use super::node::{Kind, Node};
use super::tactics::evident_win;
use super::{Found, MAX_PLY, Worker};
use crate::ai::board::{Cell, Threat};
use crate::ai::score::{DECIDED, Score, WIN, WORST};

const DEEPEST: u32 = 100;
/// Passes made after a win or loss first shows, to find a quicker win or a longer defence.
const PASSES_WHEN_DECIDED: u32 = 3;

/// A move that may be played.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    pub(super) surprise: f32,
    /// Added to the move's score unless that is a win or loss, to vary the play.
    pub(super) whim: i32,
    pub(super) loses: bool,
}

impl Worker<'_> {
    /// Searches until a limit is reached or the choice is plain. `candidates` is not empty.
    pub(super) fn deepen(&mut self, mut candidates: Vec<Candidate>) -> Found {
        let mut score = self.opinion();
        let (mut depth, mut decided_passes) = (0, 0);
        for next in 1..=self.limits.depth.unwrap_or(DEEPEST) {
            self.iteration = next as f32;
            self.aspire(&mut candidates, &mut score);
            if self.stopped {
                break;
            }
            depth = next;
            decided_passes = if score.abs() >= DECIDED {
                decided_passes + 1
            } else {
                0
            };
            let playable = candidates
                .iter()
                .filter(|candidate| !candidate.loses)
                .count();
            let is_forced = playable == 1 && score.abs() < DECIDED && self.limits.hurry_when_forced;
            if decided_passes > PASSES_WHEN_DECIDED || is_forced {
                break;
            }
        }
        let line = self.main_line(candidates[0].cell);
        Found {
            line,
            score: Score(score),
            depth,
            nodes: self.nodes,
        }
    }

    /// One pass, in a narrow window around the last score that widens until the new one fits.
    fn aspire(&mut self, candidates: &mut [Candidate], score: &mut i32) {
        let mut margin = self.params.aspiration as i32;
        let (mut alpha, mut beta) = (*score - margin, *score + margin);
        if self.iteration < 4.0 || score.abs() >= DECIDED {
            (alpha, beta) = (WORST, -WORST);
        }
        loop {
            let node = Node {
                alpha,
                beta,
                depth: self.iteration,
                ply: 0,
                kind: Kind::Main,
            };
            let found = self.search_root(candidates, node);
            if found > alpha || !self.stopped {
                *score = found;
            }
            margin *= 2;
            if self.stopped || alpha < found && found < beta {
                return;
            } else if found.abs() >= DECIDED {
                (alpha, beta) = (WORST, -WORST);
            } else if found <= alpha {
                alpha = (found - margin).max(WORST);
            } else {
                beta = (found + margin).min(-WORST);
            }
        }
    }

    /// Brings the best move to the front, even if the search is stopped part way.
    fn search_root(&mut self, candidates: &mut [Candidate], mut node: Node) -> i32 {
        let danger = Danger::of(&self.board);
        let mut best = WORST;
        let mut queue: VecDeque<_> = candidates.iter().map(|&each| (each, true)).collect();
        while let Some((candidate, may_wait)) = queue.pop_front() {
            if may_wait && best > WORST && self.is_claimed(candidate.cell, node.depth) {
                queue.push_back((candidate, false));
                continue;
            }
            let Candidate {
                cell,
                surprise,
                whim,
                loses,
            } = candidate;
            if loses && best > -DECIDED {
                continue;
            }
            let shifted = Node {
                alpha: shift(node.alpha, -whim),
                beta: shift(node.beta, -whim),
                ..node
            };
            let depth = node.depth - self.cost(cell, danger);
            let index = candidates
                .iter()
                .take_while(|each| each.cell != cell)
                .count();
            let score = match index {
                0 => self.search_first(cell, shifted, depth),
                _ => self.search_later(cell, shifted, depth, surprise),
            };
            if self.stopped {
                break;
            }
            let score = shift(score, whim);
            candidates[index].loses = score <= -DECIDED;
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                candidates[..=index].rotate_right(1);
            }
            if score >= node.beta || score >= WIN - 5 {
                break;
            }
        }
        best
    }

    /// The expected continuation, as far as the table and the threats on the board tell it.
    fn main_line(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| self.board.is_empty(cell)) {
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
        line.iter().for_each(|_| self.board.unmake());
        line
    }
}

fn shift(score: i32, by: i32) -> i32 {
    if score.abs() >= DECIDED {
        score
    } else {
        score + by
    }
}
