//! What goes into `update`, and what comes out.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::{Answer, Ticket, Work};
use super::keys::Key;
use super::{Destination, Learner};
use crate::engine::Point;
use crate::protocol::code::Codes;
use crate::protocol::link::{Ending, Hello, Role, State};
use crate::puzzle::{Progress, Puzzle};
use crate::rating::{History, RatedGame};
use crate::record::Part;
use crate::session::{GuestEvent, HostEvent, Saved, SessionEffect};
use crate::settings::file::Entries;
use crate::study::draft::Draft;
use crate::study::{Collection, Document, Written};

/// Something that happened.
#[derive(Debug)]
pub enum Event {
    Key(Key),
    Paste(String),
    /// A paste never ended, or was too long.
    PasteLost,
    Click(Point),
    /// A line typed in the plain game.
    Line(String),
    /// The terminal says whether it draws ambiguous-width glyphs double.
    WideGlyphs(bool),
    /// Time has passed, and nothing else has happened.
    Tick,
    /// The process has not been running since the last event.
    Gap,
    /// The terminal has stopped taking output, or takes it again.
    Frozen(bool),
    /// The process is asked to stop until `fg`.
    Suspend,
    Continued,
    /// Ctrl-Z was pressed where no shell could continue us.
    CannotSuspend,
    /// A signal or a hang-up ends the program.
    Quit,
    Answer(Answer),
    Storage(Stored),
    Joined(Result<(Role, Box<State>), Ending>),
    Guest(GuestEvent),
    Host(HostEvent),
}

/// Something for the runtime to do, in order, before the next frame.
#[derive(Debug)]
pub enum Effect {
    Session(SessionEffect),
    Start(Ticket, Work),
    Cancel(Ticket),
    Join(Hello),
    Resume(PathBuf),
    Open(PathBuf),
    Export(Box<Export>),
    SaveDraft(DraftId, Draft),
    RemoveDraft(DraftId),
    /// Let a draft go, so that it can be offered again.
    CloseDraft(DraftId),
    RestoreDraft(DraftId),
    Delete(PathBuf),
    /// Make the secrets of a hosted game.
    MakeCodes,
    Rate(RatedGame),
    SaveSettings(Entries),
    /// Keep the set-up of a game for another day.
    Remember(Entries),
    LoadLearner(Destination),
    KeepMissed(Vec<Puzzle>),
    SaveProgress(Progress),
    Copy(String),
    Bell,
    /// Stop until `fg`. `by_key` unless a signal asked for it.
    Suspend {
        by_key: bool,
    },
    Quit,
}

/// The result of a storage effect. Any text is already cleaned.
#[derive(Debug)]
pub enum Stored {
    /// Whether the last save of a game or of puzzle progress worked.
    Saved(Result<(), String>),
    Resumed(Box<Saved>),
    Opened(Arc<Collection>),
    Restored(DraftId, Box<Document>),
    Exported {
        path: String,
        left_out: BTreeSet<Part>,
    },
    Exists(Box<Export>),
    Learner(Box<Learner>, Destination),
    Deleted(PathBuf),
    Codes(Codes),
    /// The history with any games that other windows have added, or why it was not saved.
    Rated(Result<History, String>),
    Failed(String),
}

/// A file to write under a name that the player typed.
#[derive(Clone, Debug)]
pub struct Export {
    pub name: String,
    pub written: Written,
    pub overwrite: bool,
}

/// Random, and names a draft's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DraftId(pub u64);

/// Changes to a study that were left unsaved.
#[derive(Clone, Debug)]
pub struct DraftOffer {
    pub id: DraftId,
    pub date: String,
    pub file: Option<String>,
    /// Whether that file has been changed since.
    pub is_behind_file: bool,
}
