//! Everything that touches the terminal, files, threads, processes or sockets.

mod access;
mod brain;
pub mod brain_server;
#[cfg(unix)]
pub mod club;
mod effects;
mod event_loop;
mod lines;
pub mod memory;
#[cfg_attr(not(unix), path = "net/unsupported.rs")]
pub mod net;
mod output;
pub mod records;
mod requests;
mod services;
#[cfg(unix)]
mod signals;
pub mod store;
mod terminal;
pub mod visit;
mod workers;

pub use access::Access;
pub use event_loop::run;
pub use lines::Lines;
pub use output::Output;
pub use services::{Services, random_codes};
#[cfg(unix)]
pub use signals::survive_size_limit;
pub use terminal::Terminal;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Instant;

use crate::app::{App, Event};
use terminal::Reply;

/// The way that a player sees the game: a full screen, or lines of text.
pub trait Front {
    /// Sends whatever has changed to the output.
    fn show(&mut self, app: &App) -> anyhow::Result<()>;

    /// Gives the terminal back to the shell, runs `away`, and takes it again.
    fn step_out(&mut self, away: fn()) -> anyhow::Result<()>;

    fn repaint(&mut self) {}

    fn click(&self, _app: &App, _column: u16, _row: u16) -> Option<Event> {
        None
    }

    fn take_reply(&mut self, _reply: Reply) -> Option<Event> {
        None
    }
}

/// What threads send to the loop.
#[derive(Debug)]
pub enum Input {
    Event(Event),
    /// A click on a cell of the screen, which only the view can turn into a point.
    Click(u16, u16),
    Reply(Reply),
    /// The window has changed, or may hold rubbish.
    Repaint,
    /// All output has been written.
    Drained,
}

/// The sending end of the loop's one channel. It notes when each input arrived.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<(Input, Instant)>,
    /// Raised by SIGCONT's handler, which runs before the loop can take anything else.
    continued: Arc<AtomicBool>,
}

impl Mailbox {
    /// Returns whether the loop is still there to hear it.
    fn send(&self, event: Event) -> bool {
        self.post(Input::Event(event))
    }

    fn post(&self, input: Input) -> bool {
        self.sender.send((input, Instant::now())).is_ok()
    }

    fn was_continued(&self) -> bool {
        self.continued.swap(false, Ordering::SeqCst)
    }
}
