//! What a reader was not sure of, though it could go on.

use std::fmt;

use encoding_rs::Encoding;

/// A warning about a file. Numbers are of lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    OneGame,
    PassedOver(usize),
    Numbering(usize),
    OpenComment,
    Offsets,
    MoreWhite(usize),
    OtherCaro,
    WhiteFirst(usize),
    /// Text beside a game or a diagram that may be moves.
    Unread(usize),
    PlayedOn(usize),
    /// So many moves are dashes that they may only part the others.
    Dashes(usize),
    /// A mark among the moves that does not just part them.
    StrayMark(usize),
    /// The words beside a diagram name the colour that was not given the turn.
    Turn(usize),
    /// What SGF's `GM` says, short and free of control characters.
    OtherGame(String),
    /// The name is short, and free of control characters. So is an element's.
    UnknownRule(String),
    UnknownElement(String),
    /// A file in a folder could not be read, for this reason.
    Unreadable(String),
    /// So many files in a folder are not named as records are. The name is fit to show.
    OtherEndings {
        count: usize,
        first: String,
    },
    /// So many positions and labels of a database are on no board that can be played here.
    BadEntries(usize),
    Encoding {
        encoding: &'static Encoding,
        doubt: Doubt,
    },
}

/// Why an encoding may be the wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It is a guess from only a few.
    FewBytes,
    /// Some bytes do not fit it.
    Misfits,
    /// The file declares it, but the guess is this other one.
    LooksLike(&'static Encoding),
}

impl fmt::Display for Warning {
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
                "line {line}: the move numbers do not follow on, so moves may be missing or extra"
            ),
            Self::WhiteFirst(line) => write!(
                f,
                "line {line} puts White before Black, but the moves were read in order, with Black first"
            ),
            Self::OpenComment => write!(
                f,
                "a comment that starts with {{ never ends, so what follows it was not read as moves"
            ),
            Self::Offsets => write!(
                f,
                "numbers were read as steps from the centre, as in Gomocup's openings"
            ),
            Self::MoreWhite(line) => write!(
                f,
                "line {line}: White (O) has more stones than Black (X); if O is Black, add a line \"O = Black\""
            ),
            Self::Unread(line) => write!(f, "line {line} may hold moves, which were not read"),
            Self::PlayedOn(line) => write!(
                f,
                "line {line}: play went on after a five, and was read only up to it"
            ),
            Self::Dashes(line) => write!(
                f,
                "line {line}: each dash was read as a pass; if dashes only part the moves, use spaces"
            ),
            Self::StrayMark(line) => write!(
                f,
                "line {line}: a mark like - or / between two moves was passed over; a pass is written --, and a variation in brackets"
            ),
            Self::Turn(line) => write!(
                f,
                "line {line}: the side to move was told from the stones, not from the words beside them; if it is wrong, add a line like \"White to move\""
            ),
            Self::OtherGame(number) => write!(
                f,
                "GM[{number}] says that it is a record of another game, but it was read as Gomoku"
            ),
            Self::UnknownRule(name) => write!(
                f,
                "the rule \"{name}\" is not known and was passed over; name one with --rule"
            ),
            Self::UnknownElement(name) => write!(
                f,
                "renju.net's games have no <{name}>, so it was passed over"
            ),
            Self::BadEntries(count) => write!(
                f,
                "positions or labels that are damaged, or not for a board from 5 to 26, were passed over: {count}"
            ),
            Self::OtherEndings { count, first } => write!(
                f,
                "files that are not named as records were passed over: {count}, such as {first}; name one to have it read"
            ),
            Self::Unreadable(cause) => f.write_str(cause),
            Self::Encoding { encoding, doubt } => {
                write!(f, "the text was read as {}, ", encoding.name())?;
                match doubt {
                    Doubt::FewBytes => write!(f, "a guess from a few bytes")?,
                    Doubt::Misfits => write!(f, "which some bytes do not fit")?,
                    Doubt::LooksLike(other) => {
                        write!(f, "as the file declares, but may be {}", other.name())?
                    }
                }
                write!(f, "; if it is garbled, name its encoding with --encoding")
            }
            Self::OtherCaro => write!(
                f,
                "rule 8 is a Caro in which overlines win; analysis here does not look for them"
            ),
        }
    }
}
