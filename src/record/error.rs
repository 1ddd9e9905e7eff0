//! Why a file, or one game of it, cannot be read or written.

use std::fmt;

use super::limits::{
    MAX_BYTES, MAX_DATABASE_BYTES, MAX_GAMES, MAX_LINE_BYTES, MAX_NESTING, MAX_NODES,
};
use super::text::excerpt;
use crate::engine::{Color, MoveError, RulesError, SetupError, Size};

const FORMATS: &str =
    "SGF, RenLib, Rapfi, PSQ, PlayOK, renju.net, diagrams, links and moves like h8 i9";

/// Why no game at all can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but blank lines and comments.
    #[error("there is no game in it")]
    Empty,
    /// The bytes are not text.
    #[error("it is not text, nor in any format that is read ({FORMATS})")]
    NotText,
    /// The input is over the size limit.
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// The input holds too many games to keep in memory.
    #[error("it holds more than the limit of {MAX_GAMES} games")]
    TooManyGames,
    /// SGF variations are nested too deeply.
    #[error("its variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The text is in none of the formats.
    #[error("it is in no format that is read ({FORMATS})")]
    UnknownFormat,
    /// A tree has too many nodes.
    #[error("it has a tree of more than the limit of {MAX_NODES} nodes")]
    TooManyNodes,
    /// A renju.net database is over its own size limit.
    #[error("it is larger than the limit of {} MiB", MAX_DATABASE_BYTES >> 20)]
    DatabaseTooLarge,
    /// A RenLib library ends inside a node, or names a point that is not on its board.
    #[error("it is a RenLib library that is cut short or damaged")]
    BadLibrary,
    /// A gzip file cannot be unpacked to its end.
    #[error("it is a gzip file that is cut short or damaged")]
    BadGzip,
    /// The format is known, by this name, and has no reader.
    #[error("its format is not one that is read: it is {0}")]
    OtherFormat(&'static str),
    /// One line, or one game of a database, is over its size limit.
    #[error("it has a line or a game that is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    /// The input is within the limits, but the system gives too little memory for it.
    #[error("there is not enough memory to read it")]
    OutOfMemory,
    /// A database of Rapfi's or Yixin-Board's cannot be unpacked, or has another length than it says.
    #[error("it is not a whole database of Rapfi's or Yixin-Board's: it is cut short or damaged")]
    BadDatabase,
}

/// Why a game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no passes.
    #[error("the game has a pass, which this format cannot hold; SGF can")]
    Pass,
    /// The format starts from an empty board with Black to move.
    #[error("the game starts from a set-up position, which this format cannot hold; SGF can")]
    Setup,
    /// The format has only one size of board.
    #[error("the board is not 15x15, which is all that this format can hold; SGF can")]
    Size,
    /// The system gives too little memory.
    #[error("there is not enough memory to write the game")]
    OutOfMemory,
}

/// The illegal or unreadable part of a record that stopped its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The number of the move, from 1; `None` in a header or a set-up position.
    pub number: Option<usize>,
    /// The line of the file, from 1, in formats that go line by line.
    pub line: Option<usize>,
    /// The move or the offending text: short, and free of control characters.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a part of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The rules refuse the move.
    #[error(transparent)]
    Illegal(#[from] MoveError),
    /// The text is not a move.
    #[error("not a move")]
    NotAMove,
    /// The coordinates are outside the board.
    #[error("off the {0} board")]
    OffBoard(Size),
    /// The move is by the wrong colour; this one was to move.
    #[error("out of turn, with {} to move", .0.name())]
    OutOfTurn(Color),
    /// The board's size is malformed or out of range.
    #[error("not a board size from 5 to 26")]
    BadSize,
    /// The opening is unknown or does not fit the board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The set-up position is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A diagram has moves beside it that are of another game.
    #[error("these moves neither lead to the diagram nor follow from it")]
    NotTheDiagram,
    /// A diagram has lines of data beside it, in some other program's format.
    #[error("neither part of the diagram nor moves like h8, so the format is not one that is read")]
    BesideDiagram,
    /// The text breaks SGF's grammar.
    #[error("not valid SGF")]
    BadSyntax,
    /// The file ends in the middle of a game.
    #[error("the record is cut short")]
    Truncated,
    /// A row of a diagram has a stray mark, or is not as wide as the first.
    #[error("not a row of X, O and . as wide as the others")]
    BadRow,
    /// The text may be a point, but is not written as one.
    #[error("not a point: write the column's letter and then the row, like h8")]
    BadPoint,
    /// A diagram's letters and numbers do not fit its rows, or leave its place on the board open.
    #[error("the diagram's coordinates do not say where each point is; a row may be missing")]
    BadCoordinates,
    /// All of a diagram's stones look alike, as in a copy of a colour screen.
    #[error(
        "both colours are the same glyph, so they cannot be told apart; the game's menu can copy the moves"
    )]
    OneGlyph,
    /// A link only names a game that is kept elsewhere.
    #[error("this link holds no moves; download the game from the site, and open that")]
    LinkWithoutMoves,
    /// A link has set-up stones or inverted colours.
    #[error("this link has set-up stones or inverted colours, which are not read")]
    LinkWithPosition,
    /// A record has another number of moves than it says.
    #[error("the record does not have as many moves as it says")]
    WrongCount,
    /// A record is of some other game.
    #[error("not a record of five in a row")]
    OtherGame,
    /// The record's rule is a Caro in which overlines win, and the game has one.
    #[error("an overline wins under the record's rule 8, but not in the Caro that is played here")]
    WinningOverline,
    /// The text breaks XML's grammar.
    #[error("not valid XML from here on")]
    BadXml,
}

impl Fault {
    /// A fault outside the moves.
    pub(super) fn new(text: &str, cause: impl Into<Cause>) -> Self {
        Self {
            number: None,
            line: None,
            text: excerpt(text),
            cause: cause.into(),
        }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }
}

/// Like `move 3: h8 is already occupied`. The line is left to whoever names the file.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, cause, .. } = self;
        let says_point = matches!(
            cause,
            Cause::Illegal(MoveError::Occupied(_) | MoveError::OffBoard(..))
        );
        match (self.number, says_point || text.is_empty()) {
            (Some(number), true) => write!(f, "move {number}: {cause}"),
            (Some(number), false) => write!(f, "move {number} ({text}): {cause}"),
            (None, true) => write!(f, "{cause}"),
            (None, false) => write!(f, "\"{text}\": {cause}"),
        }
    }
}

impl std::error::Error for Fault {}
