//! The puzzle of the day.

use super::Puzzle;

/// A prime above the number of puzzles, so that each has its day before any has a second.
const STRIDE: u64 = 100_003;

/// A date by the player's own calendar, as days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Day(pub(crate) u32);

impl Day {
    /// The same for everyone: neither trivial nor for experts alone.
    pub(crate) fn puzzle(self) -> &'static Puzzle {
        let middling: Vec<_> = Puzzle::all()
            .iter()
            .filter(|puzzle| (3..=6).contains(&puzzle.grade))
            .collect();
        middling[(u64::from(self.0) * STRIDE % middling.len() as u64) as usize]
    }
}
