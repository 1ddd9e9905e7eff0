//! What the threads of one search tell each other besides the table, and how they agree on a move.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Found;
use super::claims::Claims;

/// What the thread with the lowest score still counts for in a vote, in points.
const LEAST_VOTE: i64 = 14;

pub(super) struct Team {
    pub(super) claims: Claims,
    /// The deepest iteration that any thread has finished.
    finished: AtomicU32,
}

impl Team {
    pub(super) fn new(threads: usize) -> Self {
        Self {
            claims: Claims::new(threads),
            finished: AtomicU32::new(0),
        }
    }

    /// Notes that a thread has finished an iteration, and gives the depth of its next. No thread
    /// repeats a finished depth, and every other thread keeps a ply ahead, so that they seldom
    /// want the same positions at once.
    pub(super) fn next_depth(&self, thread: usize, finished: u32) -> u32 {
        let deepest = self.finished.fetch_max(finished, Relaxed).max(finished);
        deepest + 1 + u32::from(thread % 2 == 1)
    }
}

/// One result for all the threads. A win stands, and so does a loss that the deepest search has seen.
/// Otherwise each votes for its move, with more weight for a deeper search and for a higher score.
pub(super) fn vote(mut results: Vec<Found>) -> Found {
    let nodes = results.iter().map(|found| found.nodes).sum();
    let lowest = results.iter().map(|found| found.score.0).min().unwrap_or(0);
    let deepest = results.iter().map(|found| found.depth).max().unwrap_or(0);
    let weight =
        |found: &Found| (i64::from(found.score.0 - lowest) + LEAST_VOTE) * i64::from(found.depth);
    let rank = |found: &Found| {
        let is_same_move = |other: &&Found| other.line.first() == found.line.first();
        let votes: i64 = results.iter().filter(is_same_move).map(weight).sum();
        let win = found.score.win_in().map(|_| found.score);
        let is_lost = found.score.loss_in().is_some() && found.depth == deepest;
        (win, is_lost, votes, found.depth)
    };
    let winner = (0..results.len()).max_by_key(|&index| rank(&results[index]));
    Found {
        nodes,
        ..winner
            .map(|index| results.swap_remove(index))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::board::Cell;
    use crate::ai::score::{Score, WIN};

    /// The column that wins a vote among results of a column, a score and a depth each.
    fn elected(results: &[(usize, i32, u32)]) -> usize {
        let found = |&(column, score, depth): &(usize, i32, u32)| Found {
            line: vec![Cell::new(column, 0)],
            score: Score(score),
            depth,
            nodes: 1,
        };
        let result = vote(results.iter().map(found).collect());
        assert_eq!(result.nodes, results.len() as u64);
        result.line[0].column()
    }

    #[test]
    fn depth_score_and_numbers_all_count_in_a_vote() {
        assert_eq!(elected(&[(1, 20, 10), (2, 20, 11)]), 2);
        assert_eq!(elected(&[(1, 60, 10), (2, 20, 11)]), 1);
        assert_eq!(elected(&[(1, 20, 10), (2, 25, 11), (1, 20, 10)]), 1);
    }

    #[test]
    fn the_quickest_win_stands_and_so_does_the_deepest_loss() {
        assert_eq!(
            elected(&[(1, WIN - 9, 20), (2, WIN - 7, 3), (3, 900, 30)]),
            2
        );
        assert_eq!(elected(&[(1, -300, 10), (2, 12 - WIN, 11)]), 2);
        assert_eq!(elected(&[(1, -300, 12), (2, 12 - WIN, 11)]), 1);
    }

    #[test]
    fn a_second_thread_keeps_ahead_and_nobody_repeats_a_depth() {
        let team = Team::new(2);
        assert_eq!(team.next_depth(0, 1), 2);
        assert_eq!(team.next_depth(1, 1), 3);
        assert_eq!(team.next_depth(1, 3), 5);
        assert_eq!(team.next_depth(0, 2), 4);
    }
}
