//! What a reader was not sure of, though it could go on.

use std::fmt;

/// A warning about a file. Numbers are of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    OneGame,
    PassedOver(usize),
    Numbering(usize),
    OpenComment,
    Offsets,
    MoreWhite(usize),
    OtherCaro,
    WhiteFirst(usize),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneGame => write!(
                f,
                "each line was read as a game; if they are one game, add --one-game"
            ),
            Self::PassedOver(line) => write!(
                f,
                "line {line} has no moves and was passed over, as is any other like it"
            ),
            Self::Numbering(line) => write!(
                f,
                "line {line}: the move numbers do not follow on, so moves may be missing"
            ),
            Self::WhiteFirst(line) => write!(
                f,
                "line {line} puts White before Black, but the moves were read in order, with Black first"
            ),
            Self::OpenComment => write!(
                f,
                "a comment that starts with {{ never ends, so the rest was not read"
            ),
            Self::Offsets => write!(
                f,
                "numbers were read as steps from the centre, as in Gomocup's openings"
            ),
            Self::MoreWhite(line) => write!(
                f,
                "line {line}: White (O) has more stones than Black (X); if O is Black, add a line \"O = Black\""
            ),
            Self::OtherCaro => write!(
                f,
                "RU[8] is a Caro in which overlines win; it is judged as ours, in which they do not"
            ),
        }
    }
}
