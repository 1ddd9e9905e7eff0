//! The computer's answers to a student: the best few moves, and the most even ones.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::balance;
use super::board::Cell;
use super::computer::expected_nodes;
use super::search::{Found, Limits, Search};
use super::{Analysis, Computer, Limit};
use crate::engine::{Action, Game, Point};

/// How many options the first round of a search for balance weighs, and with how many nodes each.
const FIRST_ROUND_OPTIONS: usize = 40;
const FIRST_ROUND_NODES: u64 = 500;

/// Called with the result of each deeper iteration.
pub(crate) type Report<'a> = &'a mut dyn FnMut(&[Analysis]);

fn analyses(found: &[Found]) -> Vec<Analysis> {
    found.iter().cloned().map(Analysis::from).collect()
}

impl Computer {
    /// The `count` best moves, of all or of those `among`, whatever an opening allows.
    pub(crate) fn rank(
        &mut self,
        game: &Game,
        among: Option<&[Point]>,
        count: usize,
        limit: Limit,
        stop: &AtomicBool,
        report: Report,
    ) -> Vec<Analysis> {
        let Some(board) = self.position(game) else {
            return Vec::new();
        };
        let size = game.rules().size();
        // The network has seen no empty board, and would rank its corners with its middle.
        let radius = if count > 1 { 2 } else { 0 };
        let middle: Vec<_> = size
            .points()
            .filter(|point| point.distance(size.centre()) <= radius)
            .collect();
        let among = match among {
            None if game.board().stone_count() == 0 => Some(&middle[..]),
            given => given,
        };
        let allowed: Option<Vec<Cell>> =
            among.map(|points| points.iter().map(|&point| point.into()).collect());
        let limits = self.capped(limit.into(), 1);
        let table = self.table(game.rules(), expected_nodes(limits, 1), false);
        let search = Search {
            allowed: allowed.as_deref(),
            ..Search::new(limits, stop)
        };
        analyses(&search.rank(&board, table, count, &mut |found| report(&analyses(found))))
    }

    /// The `count` most even ways to add so many stones. Each round looks harder at fewer,
    /// up to the limit's nodes for each.
    pub(crate) fn balance(
        &mut self,
        game: &Game,
        stones: usize,
        count: usize,
        limit: Limit,
        stop: &AtomicBool,
        report: Report,
    ) -> Vec<Analysis> {
        let Some(mut board) = self.position(game) else {
            return Vec::new();
        };
        let whole = Limits::from(limit);
        let table = self.table(game.rules(), expected_nodes(whole, 1), false);
        let mut options = balance::additions(&mut board, stones);
        options.retain(|cells| {
            cells[0]
                .point()
                .is_some_and(|point| game.check(Action::Place(point)).is_ok())
        });
        let mut options = balance::shortlist(
            &Search::new(whole, stop),
            &mut board,
            options,
            FIRST_ROUND_OPTIONS,
        );
        let mut evenest = Vec::new();
        for round in 0..10 {
            let nodes = FIRST_ROUND_NODES << (2 * round);
            if limit
                .nodes
                .is_some_and(|most| nodes > most.max(FIRST_ROUND_NODES))
            {
                break;
            }
            let search = Search::new(
                Limits {
                    nodes: Some(nodes),
                    ..whole
                },
                stop,
            );
            let weighed = balance::evenest(&search, &mut board, table, &options);
            let is_cut_short =
                stop.load(Relaxed) || whole.deadline.is_some_and(|end| Instant::now() >= end);
            if is_cut_short && !evenest.is_empty() {
                break;
            }
            evenest = analyses(&weighed[..count.min(weighed.len())]);
            report(&evenest);
            let kept = (options.len() * 2 / 3).max(count + 4);
            options = weighed
                .iter()
                .take(kept)
                .map(|found| found.line[..stones].to_vec())
                .collect();
        }
        evenest
    }
}
