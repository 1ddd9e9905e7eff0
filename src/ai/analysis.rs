//! What the rest of the program asks of a search, and what it gets back.

use std::time::{Duration, Instant};

use super::board::Cell;
use super::score::Score;
use super::search::{Found, Limits};
use crate::engine::Point;

/// When an analysis ends: at whichever comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limit {
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
}

/// What a search made of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    /// `None` if the game is over or only fouls are left.
    pub(crate) best: Option<Point>,
    /// For the side to move.
    pub(crate) score: Score,
    /// The play that is expected, starting with `best`.
    pub(crate) line: Vec<Point>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
}

impl From<Limit> for Limits {
    fn from(Limit { nodes, time }: Limit) -> Self {
        Self {
            nodes,
            deadline: time.and_then(from_now),
            ..Self::default()
        }
    }
}

impl From<Found> for Analysis {
    fn from(
        Found {
            line,
            score,
            depth,
            nodes,
        }: Found,
    ) -> Self {
        let line: Vec<_> = line.into_iter().filter_map(Cell::point).collect();
        Self {
            best: line.first().copied(),
            score,
            line,
            depth,
            nodes,
        }
    }
}

/// `None` for a time too long for the clock to reach.
pub(super) fn from_now(time: Duration) -> Option<Instant> {
    Instant::now().checked_add(time)
}
