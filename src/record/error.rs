//! Why a file, or one game of it, cannot be read or written.

use std::fmt;

use super::{MAX_BYTES, MAX_GAMES, MAX_NESTING};
use crate::engine::{Color, MoveError, RulesError, SetupError, Size};
use crate::sanitize::clean;

/// Why no game at all can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but blank lines and comments.
    #[error("there is no game in it")]
    Empty,
    /// The bytes are not text.
    #[error("it is not text (the formats are SGF, PSQ, move strings and diagrams)")]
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
    /// Stones are added or removed after the first move.
    #[error("stones are set up after play has begun")]
    LateSetup,
    /// The text breaks SGF's grammar.
    #[error("not valid SGF")]
    BadSyntax,
    /// The file ends in the middle of a game.
    #[error("the record is cut short")]
    Truncated,
    /// A row of a diagram has a stray mark, or is not as wide as the first.
    #[error("not a row of X, O and . as wide as the others")]
    BadRow,
}

impl Fault {
    /// A fault outside the moves.
    pub(super) fn new(text: &str, cause: impl Into<Cause>) -> Self {
        const SHOWN: usize = 30;
        let mut rest = text.trim().chars();
        let mut text = clean(&rest.by_ref().take(SHOWN).collect::<String>());
        if rest.next().is_some() {
            text.push_str("...");
        }
        Self {
            number: None,
            line: None,
            text,
            cause: cause.into(),
        }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        let line = Some(line);
        Self { line, ..self }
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
