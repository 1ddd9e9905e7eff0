//! What goes into `update`, and what comes out.

use std::path::PathBuf;
use std::time::Duration;

use super::{Key, Listing, Opened, Saved};
use crate::ai::Request;
use crate::coach::{Hint, Review};
use crate::engine::{Action, Game, Point};
use crate::protocol::code::Codes;
use crate::protocol::link::{Ending, State, ToHost};
use crate::puzzle::{Attempt, Judgement, Progress};
use crate::record::Record;

/// Something that happened.
#[derive(Debug)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(Point),
    /// A line typed in the plain game.
    Line(String),
    /// The terminal says whether it draws ambiguous-width glyphs double.
    WideGlyphs(bool),
    /// Time has passed, and nothing else has happened.
    Tick,
    /// The process is asked to stop until `fg`.
    Suspend,
    Continued,
    /// Ctrl-Z was pressed where no shell could continue us.
    CannotSuspend,
    Quit,
    Answer(Ticket, Answer),
    Storage(Stored),
    Guest(GuestEvent),
    Host(HostEvent),
}

/// Something for the runtime to do, in order, before the next frame.
#[derive(Debug)]
pub enum Effect {
    Ask(Ticket, Question),
    Cancel(Ticket),
    /// Write the game's file, or remove it if the board is empty.
    Save(Box<Saved>),
    Resume(PathBuf),
    Open(PathBuf),
    Export {
        name: String,
        record: Box<Record>,
        overwrite: bool,
    },
    LoadProgress,
    SaveProgress(Progress),
    Copy(String),
    Bell,
    /// Let guests in under these codes.
    Listen(Codes),
    /// Send the game to the guest and the watchers.
    Broadcast(Box<State>),
    TellHost(ToHost),
    /// Stop until `fg`. `by_key` unless a signal asked for it.
    Suspend {
        by_key: bool,
    },
    Quit,
}

/// Names one question to a worker. Never reused, so a late answer cannot land on another
/// position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

/// Work that is too slow for the loop's own thread.
#[derive(Debug)]
pub enum Question {
    /// The computer's next action, to be given no sooner than `pace` from now.
    Computer {
        game: Box<Game>,
        request: Request,
        pace: Duration,
        repeatable: bool,
    },
    Brain {
        game: Box<Game>,
        request: Request,
        command: String,
    },
    /// Would the computer, which is not to move, accept a draw?
    Draw(Box<Game>),
    Hint(Box<Game>),
    Review(Box<Game>),
    Puzzle(Box<Attempt>, Point),
    /// The past games, latest first.
    Games,
    /// The latest game that can be resumed.
    Unfinished,
}

#[derive(Debug)]
pub enum Answer {
    Action(Action),
    BrainFailed(BrainError),
    Draw {
        accepted: bool,
    },
    Hint(Option<Hint>),
    /// The review so far. More answers follow until it is finished.
    Review(Review),
    Puzzle(Box<Attempt>, Judgement),
    /// Some more of the list.
    Games {
        listings: Vec<Listing>,
        done: bool,
    },
    Unfinished(Option<Listing>),
}

/// How a brain let us down. Any text is already cleaned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrainError {
    Missing(String),
    Refused(String),
    Ended,
    Silent(Duration),
    Flooded,
    /// It named this column and row.
    OffBoard(i64, i64),
}

/// The result of a storage effect. Any text is already cleaned.
#[derive(Debug)]
pub enum Stored {
    /// Whether the last save of a game or of puzzle progress worked.
    Saved(Result<(), String>),
    Resumed(Box<Saved>),
    Opened(Opened),
    Exported(String),
    Exists {
        name: String,
        record: Box<Record>,
    },
    /// The error says why the saved progress cannot be read.
    Progress(Result<Progress, String>),
    Failed(String),
}

/// What a host hears from its socket.
#[derive(Debug, PartialEq)]
pub enum GuestEvent {
    Joined {
        name: Option<String>,
    },
    Said(ToHost),
    Left,
    Watchers(usize),
    /// Another process of the host's has resumed the game.
    Superseded,
    /// Nobody can join: the socket could not be made.
    Unreachable(String),
}

/// What a guest hears from its socket.
#[derive(Debug, PartialEq)]
pub enum HostEvent {
    State(Box<State>),
    /// The connection dropped, and is being tried again.
    Lost,
    Ended(Ending),
}
