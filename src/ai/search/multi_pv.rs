//! Multi-PV: a search for the best few moves, each with an exact score and its own line.

use std::cmp::Reverse;

use super::root::{Candidate, ITERATIONS_WHEN_DECIDED, MAX_DEPTH};
use super::team::Team;
use super::{Found, HashTable, Search, Worker};
use crate::ai::board::{FastBoard, Threat};
use crate::ai::score::{DECIDED, Score, WIN};

impl Search<'_> {
    /// The `count` best moves, best first, or all the legal ones if there are fewer. It reports
    /// each iteration, and runs on one thread.
    pub(crate) fn rank(
        &self,
        board: &FastBoard,
        table: &mut HashTable,
        count: usize,
        report: &mut dyn FnMut(&[Found]),
    ) -> Vec<Found> {
        table.start_new_search();
        let team = Team::new(1);
        let mut worker = Worker::new(self, board, table, &team, self.stop);
        worker.tries_all = true;
        let mut candidates = self.candidates(board, &mut worker.evaluator, count);
        // The search takes it that nobody has five yet.
        let fives = candidates.extract_if(.., |each| {
            board.threat(each.cell, board.to_move()) == Threat::Five
        });
        let fives: Vec<_> = fives
            .map(|five| Found {
                line: vec![five.cell],
                score: Score(WIN - 1),
                ..Found::default()
            })
            .take(count)
            .collect();
        let mut scores = vec![0; candidates.len().min(count - fives.len())];
        let mut ranked = fives.clone();
        let mut decided_iterations = 0;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH) {
            let Some(lines) = worker.rank_once(depth, &mut candidates, &mut scores) else {
                break;
            };
            ranked = fives
                .iter()
                .cloned()
                .chain(lines)
                .map(|found| Found {
                    depth,
                    nodes: worker.nodes,
                    ..found
                })
                .collect();
            report(&ranked);
            decided_iterations = if scores.iter().all(|score| score.abs() >= DECIDED) {
                decided_iterations + 1
            } else {
                0
            };
            if decided_iterations > ITERATIONS_WHEN_DECIDED {
                break;
            }
        }
        ranked
    }
}

impl Worker<'_> {
    /// Finds the best move, then the best of the rest, and so on. `None` if it was stopped.
    fn rank_once(
        &mut self,
        depth: u32,
        candidates: &mut [Candidate],
        scores: &mut [i32],
    ) -> Option<Vec<Found>> {
        self.iteration = depth as f32;
        let mut lines = Vec::new();
        for (place, score) in scores.iter_mut().enumerate() {
            self.aspiration_search(&mut candidates[place..], score);
            if self.stopped {
                return None;
            }
            lines.push(Found {
                line: self.principal_variation(candidates[place].cell),
                score: Score(*score),
                ..Found::default()
            });
        }
        lines.sort_by_key(|found| Reverse(found.score));
        Some(lines)
    }
}
