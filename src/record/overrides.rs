//! What the user says about a file.

use encoding_rs::Encoding;

use crate::engine::{Rule, Rules, Size};

/// A size and rule that outrank what a file says. Where neither says, a game is freestyle
/// on 15x15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The board's size.
    pub size: Option<Size>,
    /// What wins.
    pub rule: Option<Rule>,
    /// The size of a game whose file gives none. It outranks nothing.
    pub(crate) usual_size: Option<Size>,
    /// Whether all the lines of a list of moves are one game.
    pub(crate) one_game: bool,
    pub(crate) encoding: Option<&'static Encoding>,
    /// The user's country, in two small letters, as a hint for guessing an encoding.
    pub(crate) country: Option<[u8; 2]>,
}

impl Overrides {
    /// Overrides of whichever are given.
    pub const fn new(size: Option<Size>, rule: Option<Rule>) -> Self {
        Self {
            size,
            rule,
            usual_size: None,
            one_game: false,
            encoding: None,
            country: None,
        }
    }

    /// The rules of a game whose file gives this size and rule.
    pub(super) fn over(self, size: Option<Size>, rule: Option<Rule>) -> Rules {
        Rules::without_opening(
            self.size.or(size).or(self.usual_size).unwrap_or_default(),
            self.rule.or(rule).unwrap_or_default(),
        )
    }
}
