//! The kinds of foul. `renju.rs` finds them on a board.

use std::fmt;

/// A shape that Black may not make under Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once, each of which could really become a straight four.
    DoubleThree,
}

impl Foul {
    /// `overline`, `double-four` or `double-three`, as JSON spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
