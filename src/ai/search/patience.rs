//! When to stop on a game clock, where time that is saved can be spent on a harder move.

use std::time::{Duration, Instant};

use crate::ai::board::Cell;

/// The share of the usual time after which no pass starts, by how many
/// passes in a row have left the best move as it was.
const SHARES: [f32; 7] = [1.6, 1.3, 1.05, 0.85, 0.7, 0.6, 0.5];

pub(super) struct Patience {
    /// When the search began, and its usual time. `None` off the clock.
    clock: Option<(Instant, Duration)>,
    best: Option<Cell>,
    steady_passes: usize,
}

impl Patience {
    pub(super) fn new(usual: Option<Duration>) -> Self {
        Self {
            clock: usual.map(|usual| (Instant::now(), usual)),
            best: None,
            steady_passes: 0,
        }
    }

    /// Takes the best move of each pass.
    pub(super) fn has_run_out(&mut self, best: Cell) -> bool {
        let share = self.share(best);
        (self.clock).is_some_and(|(start, usual)| start.elapsed().div_duration_f32(usual) >= share)
    }

    fn share(&mut self, best: Cell) -> f32 {
        let is_steady = self.best.replace(best) == Some(best);
        self.steady_passes = if is_steady { self.steady_passes + 1 } else { 0 };
        SHARES[self.steady_passes.min(SHARES.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_move_gets_less_time_and_a_new_one_more() {
        let mut patience = Patience::new(None);
        let shares: Vec<_> = (0..20).map(|_| patience.share(Cell::new(7, 7))).collect();
        assert!(shares.is_sorted_by(|a, b| a >= b) && shares[19] < 1.0);
        assert!(patience.share(Cell::new(8, 8)) > 1.0);
        assert!(!patience.has_run_out(Cell::new(8, 8)));
    }
}
