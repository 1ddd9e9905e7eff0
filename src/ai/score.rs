//! How good a position is for the side to move.

use std::ops::Neg;

/// The score of a game that is already won. A win `n` plies away is `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// Scores at least this far from zero are wins and losses that the search has seen through.
pub(crate) const DECIDED: i32 = WIN - 1_000;
/// Worse than any score.
pub(crate) const WORST: i32 = -WIN - 1;
/// The points that multiply the odds of winning by e.
pub(crate) const SCALE: f32 = 200.0;

/// A position's worth to the side to move: 0 is even, and 200 about a 73% chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(crate) i32);

impl Score {
    /// The expected result from 0 to 1, a draw counting half: `1 / (1 + e^(-score / 200))`.
    /// It is fitted to the computer's games against itself.
    pub(crate) fn winning_chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE).exp())
    }

    /// The chance in percent, from 1 to 99: an estimate never claims to be certain.
    pub(crate) fn estimate(self) -> u8 {
        (100.0 * self.winning_chance()).round().clamp(1.0, 99.0) as u8
    }

    /// The plies until the mover's five, if the search saw a win. The search is
    /// selective, so this is strong evidence and not a proof.
    pub(crate) fn win_in(self) -> Option<u32> {
        (self.0 >= DECIDED).then(|| WIN.abs_diff(self.0))
    }

    /// The plies until the opponent's five, if the search saw a loss.
    pub(crate) fn loss_in(self) -> Option<u32> {
        (-self).win_in()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
