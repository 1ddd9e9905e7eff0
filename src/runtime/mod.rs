//! Everything that touches the terminal, files, threads, processes or sockets.

mod brain;
pub mod brain_server;
mod event_loop;
mod lines;
#[cfg_attr(not(unix), path = "net/unsupported.rs")]
pub mod net;
pub mod records;
mod services;
#[cfg(unix)]
mod signals;
pub mod store;
mod terminal;
mod workers;

pub use event_loop::run;
pub use lines::Lines;
pub use services::{Services, cause};
pub use terminal::Terminal;

use std::sync::mpsc::Sender;

use crate::app::Event;

/// What threads send to the loop.
#[derive(Debug)]
pub enum Input {
    Event(Event),
    /// A click on a cell of the screen, which only the view can turn into a point.
    Click(u16, u16),
    /// The window has changed, or may hold rubbish.
    Repaint,
}

/// The sending end of the loop's one channel.
#[derive(Clone)]
pub struct Mailbox(Sender<Input>);

impl Mailbox {
    /// Returns whether the loop is still there to hear it.
    fn send(&self, event: Event) -> bool {
        self.post(Input::Event(event))
    }

    fn post(&self, input: Input) -> bool {
        self.0.send(input).is_ok()
    }
}
