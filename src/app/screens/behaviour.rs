//! What the app asks of a screen, and what a screen can answer.

use super::Next;
use crate::app::commands::{Availability, Command, Place};
use crate::app::context::Context;
use crate::app::key_hints::KeyHint;
use crate::app::keys::Key;
use crate::app::motion::Motion;
use crate::app::requests::Answer;
use crate::coach::Question;
use crate::engine::{Game, Point, Size};
use crate::record::NodeId;
use crate::study::Orientation;

pub enum Reply {
    /// A command that was picked, with any argument.
    Run(Command, Option<String>),
    /// A point or a name that was typed.
    Line(String),
    /// A key that was meant for the screen underneath.
    Key(Key),
    Outcome(Outcome),
}

/// What a screen was opened to find out.
pub enum Outcome {
    /// Whether the player meant a command that asks first.
    Consent(Command, bool),
    /// The place of a game in its file.
    Game(usize),
    Position(Box<Game>),
    /// The place of a match among those of a search.
    Match(usize),
    /// Moves to look at.
    Line(Box<Game>),
}

/// All that a key which moves can change.
#[derive(Debug)]
pub enum Bookmark {
    Cursor(Point),
    /// On a study board with no cursor: a place on the way to a leaf, and what was asked there.
    Node {
        leaf: NodeId,
        at: usize,
        orientation: Orientation,
        question: Option<Question>,
    },
}

pub trait Behaviour {
    /// Which rows of the command table are this screen's.
    fn place(&self) -> Option<Place> {
        None
    }

    /// It is asked only about its own commands.
    fn availability(&self, _command: Command, _cx: &Context) -> Availability {
        Availability::Available
    }

    /// Runs a command that can be run. The argument is empty if it takes none.
    fn run(&mut self, _command: Command, _argument: &str, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether a command that is typed without its argument runs at once. The menu still asks.
    fn has_default(&self, _: Command) -> bool {
        false
    }

    /// The text that the prompt for a command's argument starts with.
    fn start_prompt(&mut self, _command: Command) -> String {
        String::new()
    }

    fn navigate(&mut self, _motion: Motion, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn enter(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Goes up exactly one level.
    fn escape(&mut self, _cx: &mut Context) -> Next {
        Next::Close
    }

    /// What the arrows and Enter do now. The app adds the commands.
    fn key_hints(&self, _cx: &Context) -> Vec<KeyHint> {
        Vec::new()
    }

    /// The size of the board, on a screen that takes points. Such a screen has the next three too.
    fn board_size(&self) -> Option<Size> {
        self.shown_game().map(|game| game.rules().size())
    }

    /// Arrows, clicks and typed points all come through here, so none can do what another cannot.
    fn move_cursor(&mut self, _point: Point, _cx: &mut Context) {}

    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    fn return_to(&mut self, _bookmark: Bookmark) {}

    /// The game that stones are placed in.
    fn shown_game(&self) -> Option<&Game> {
        None
    }

    /// An overlay takes every key.
    fn press(&mut self, _key: Key, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn paste(&mut self, _text: &str) -> Next {
        Next::Stay
    }

    fn take_outcome(&mut self, _outcome: Outcome, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Takes the answer if it is to one of its own requests.
    fn take_answer(&mut self, _answer: &mut Answer, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether an answer is still to come. The line-by-line game reads no further until it has.
    fn is_busy(&self) -> bool {
        false
    }

    /// Cancels its requests, and saves what it must.
    fn close(&mut self, _cx: &mut Context) {}
}
