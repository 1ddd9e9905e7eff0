//! Game records: SGF, RenLib, Piskvork, PlayOK, renju.net, diagrams, links and move strings.
//!
//! [`read`] tells the format from the content, and replays every game through
//! [`Game::apply`]. A bad move spoils only its own game: see [`Record::fault`].
//! A [`Record`] is one line of play. [`read_trees`] gives each game as a [`Tree`], with its variations.
//!
//! ```
//! use gomoku::record::{self, Claim, Overrides};
//!
//! let sgf = b"(;GM[4]SZ[15]RE[W+R];B[hh];W[ig];B[hh])";
//! let records = record::read(sgf, Overrides::default())?;
//! assert_eq!(record::to_moves(&records[0].game), "h8 i9");
//! assert_eq!(records[0].recorded, Some(Claim::White));
//! assert_eq!(
//!     records[0].fault.as_ref().map(ToString::to_string).as_deref(),
//!     Some("move 3: h8 is already occupied")
//! );
//! # Ok::<(), record::ReadError>(())
//! ```

mod contest;
mod decode;
mod diagram;
mod doubt;
mod error;
mod format;
mod link;
mod moves;
mod offsets;
mod playok;
mod pos;
mod psq;
mod rec;
mod renlib;
mod replay;
mod rif;
mod sav;
mod sgf;
mod sink;
mod tags;
mod target;
mod tree;

use std::collections::BTreeMap;

use crate::engine::{Action, Color, Game, Rule, Rules, Size};

pub use error::{Cause, Fault, ReadError, WriteError};
pub use moves::{from_moves, to_moves};
pub use psq::to_psq;
pub use sgf::to_sgf;
pub use tree::{NodeId, Tree};

pub(crate) use decode::{decode, is_utf16};
pub(crate) use diagram::lines_of as diagram_lines;
pub(crate) use doubt::Doubt;
pub(crate) use format::Format;
pub(crate) use moves::MoveLists;
pub(crate) use sgf::{Properties, move_text};
pub(crate) use sink::{Entry, Found, Sink};
pub(crate) use target::{Part, Target};

/// The most bytes that are read at once. The largest public collection is a quarter of this.
pub(crate) const MAX_BYTES: usize = 64 << 20;
/// The same for renju.net's database, in which 200,000 games take about a third of this.
pub(crate) const MAX_DATABASE_BYTES: usize = 256 << 20;
/// The most nodes of one tree.
pub(crate) const MAX_NODES: usize = 5_000_000;
/// The most games that are held at once.
pub(crate) const MAX_GAMES: usize = 500_000;
/// The deepest nesting of SGF variations. A fork at every move of the largest board is 676.
pub(crate) const MAX_NESTING: usize = 10_000;

/// A game, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, up to its [`fault`](Self::fault) if it has one.
    pub game: Game,
    /// The players, by [`Seat::index`](crate::engine::Seat::index), free of control characters.
    pub names: [Option<String>; 2],
    /// The date as the file spells it, free of control characters.
    pub date: Option<String>,
    /// The result that the file claims, which the board need not show.
    pub recorded: Option<Claim>,
    /// What stopped the replay.
    pub fault: Option<Fault>,
    /// SGF properties whose upper-case names start with `GT`. They hold any text, unchanged,
    /// so it is not safe to show.
    pub(crate) extras: BTreeMap<String, String>,
    /// What another format says of the game, like its event, by the SGF property that it is written as.
    pub(crate) info: BTreeMap<&'static str, String>,
}

impl Record {
    /// A record of a game, with nothing else known.
    pub const fn new(game: Game) -> Self {
        Self {
            game,
            names: [None, None],
            date: None,
            recorded: None,
            fault: None,
            extras: BTreeMap::new(),
            info: BTreeMap::new(),
        }
    }

    /// The name of whoever has this colour.
    pub fn name_of(&self, color: Color) -> Option<&str> {
        self.names[self.game.seat_of(color).index()].as_deref()
    }

    /// The game, ended by a resignation if the file names a winner that the board does not show.
    pub(crate) fn as_recorded(&self) -> Game {
        let mut game = self.game.clone();
        let loser = match self.recorded {
            Some(Claim::Black) => Color::White,
            Some(Claim::White) => Color::Black,
            Some(Claim::Draw) | None => return game,
        };
        // A game that is already over refuses it.
        game.apply(Action::Resign(game.seat_of(loser))).ok();
        game
    }

    /// How the game ended, or else how the file says that it did.
    pub(crate) fn result(&self) -> Option<Claim> {
        let outcome = self.game.outcome();
        outcome.map(|end| Claim::from(end.winner)).or(self.recorded)
    }
}

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// Black won.
    Black,
    /// White won.
    White,
    /// Neither did.
    Draw,
}

impl Claim {
    /// `black`, `white` or `draw`, as JSON spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Draw => "draw",
        }
    }
}

/// From the winner of a finished game.
impl From<Option<Color>> for Claim {
    fn from(winner: Option<Color>) -> Self {
        match winner {
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
            None => Self::Draw,
        }
    }
}

/// A size and rule that outrank what a file says. Where neither says, a game is freestyle
/// on 15x15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The board's size.
    pub size: Option<Size>,
    /// What wins.
    pub rule: Option<Rule>,
    /// Whether all the lines of a list of moves are one game.
    pub(crate) one_game: bool,
}

impl Overrides {
    /// Overrides of whichever are given.
    pub const fn new(size: Option<Size>, rule: Option<Rule>) -> Self {
        Self {
            size,
            rule,
            one_game: false,
        }
    }

    /// The rules of a game whose file gives this size and rule.
    fn over(self, size: Option<Size>, rule: Option<Rule>) -> Rules {
        Rules::without_opening(
            self.size.or(size).unwrap_or_default(),
            self.rule.or(rule).unwrap_or_default(),
        )
    }
}

/// The main line of every game in a file of any format and encoding. There is at least one.
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<Vec<Record>, ReadError> {
    collect(bytes, overrides, |entry| entry.record)
}

/// Every game in a file of any format and encoding, with all its variations. There is at least one.
pub fn read_trees(bytes: &[u8], overrides: Overrides) -> Result<Vec<Tree>, ReadError> {
    collect(bytes, overrides, |entry| entry.tree())
}

/// Hands over all that is found in a file that has no name.
pub(crate) fn read_into(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    Format::of(bytes, "")?
        .unwrap_or(Format::Lines)
        .read(bytes, "", sink)
}

fn collect<T>(
    bytes: &[u8],
    overrides: Overrides,
    keep: impl Fn(Entry) -> T,
) -> Result<Vec<T>, ReadError> {
    let mut games = Vec::new();
    let mut take = |found: Found| {
        if let Found::Game(entry) = found {
            games.push(keep(*entry));
        }
        games.len() <= MAX_GAMES
    };
    read_into(bytes, &mut Sink::new(overrides, &mut take))?;
    match games.len() {
        0 => Err(ReadError::Empty),
        1..=MAX_GAMES => Ok(games),
        _ => Err(ReadError::TooManyGames),
    }
}
