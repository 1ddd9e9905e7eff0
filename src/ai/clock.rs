//! How much of the clock one move may use.

use std::time::Duration;

/// Moves that the time left is spread over. It is spread afresh at every move,
/// so it never runs out, and most goes on the early moves that decide a game.
const MOVES_AHEAD: u32 = 16;
/// The most that a move may take, in usual shares.
const HARDEST_MOVE: u32 = 2;
/// Kept back for what happens outside the search, such as drawing and pipes.
const RESERVE: Duration = Duration::from_millis(200);

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLeft {
    pub(crate) left: Duration,
    /// Added after each move.
    pub(crate) increment: Duration,
}

impl TimeLeft {
    /// The time for a move of ordinary difficulty.
    pub(crate) fn share(self) -> Duration {
        (self.usable() / MOVES_AHEAD)
            .saturating_add(self.increment / 4 * 3)
            .min(self.usable() / 2)
    }

    /// The time for a move whose search keeps changing its mind.
    pub(crate) fn most(self) -> Duration {
        self.share()
            .saturating_mul(HARDEST_MOVE)
            .min(self.usable() / 2)
    }

    fn usable(self) -> Duration {
        self.left.saturating_sub(RESERVE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_lasts_the_longest_game() {
        let mut clock = TimeLeft {
            left: Duration::from_secs(60),
            increment: Duration::ZERO,
        };
        assert!(clock.share() > Duration::from_secs(3));
        for _ in 0..26 * 26 / 2 {
            clock.left -= clock.most();
        }
        assert!(clock.left >= RESERVE);
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        let clock = TimeLeft {
            left: Duration::from_secs(1),
            increment: Duration::from_secs(30),
        };
        assert!(clock.most() < clock.left / 2);
    }
}
