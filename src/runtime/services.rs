//! What lasts between events, besides the terminal: files, sockets, workers and the loop's channel.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::net::{self, Client, Hub};
use super::store::{self, Store};
use super::workers::Workers;
use super::{Input, Mailbox};
use crate::app::Event;
use crate::app::Stored;
use crate::protocol::code::{Code, Codes};
use crate::sanitize::clean;
use crate::session::{GuestEvent, Saved, SessionEffect};

pub struct Services {
    /// Dropped before the hub, so that a host who takes over finds the game's file free.
    pub store: Store,
    hub: Option<Hub>,
    pub(super) client: Option<Client>,
    pub(super) workers: Workers,
    pub mailbox: Mailbox,
    inbox: Receiver<(Input, Instant)>,
}

impl Services {
    pub fn new() -> Self {
        let (sender, inbox) = mpsc::channel();
        Self {
            store: Store::default(),
            hub: None,
            client: None,
            workers: Workers::default(),
            mailbox: Mailbox {
                sender,
                continued: Default::default(),
            },
            inbox,
        }
    }

    /// Sleeps until something arrives or the deadline passes, then takes all that has queued up.
    pub(super) fn wait(&self, deadline: Option<Instant>) -> VecDeque<(Input, Instant)> {
        let first = match deadline {
            Some(deadline) => self
                .inbox
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.inbox.recv().ok(),
        };
        std::iter::once(first.unwrap_or_else(|| (Input::Event(Event::Tick), Instant::now())))
            .chain(self.inbox.try_iter())
            .collect()
    }

    /// Takes a saved game for this process, from an earlier host of it if one is still running.
    pub fn resume(&mut self, path: &Path) -> anyhow::Result<Saved> {
        if let Some(codes) = store::read_saved(path)?.codes {
            net::take_over(&codes)?;
        }
        self.store.claim(path)
    }

    /// Drops the link before a suspension, so that the other side sees us as away. A guest
    /// reconnects by itself, and a host listens again.
    #[cfg(unix)]
    pub(super) fn hang_up(&mut self) {
        self.hub.take().into_iter().for_each(Hub::close_for_now);
        self.client.iter().for_each(Client::hang_up);
    }

    pub(super) fn unlink(&mut self) {
        self.hub = None;
        self.client.take().into_iter().for_each(Client::leave);
    }

    /// Runs a session's effect, and returns its result if it has one at once.
    pub(super) fn run(&mut self, effect: SessionEffect) -> Option<Event> {
        match effect {
            SessionEffect::Save(saved) => {
                let result = self.store.save(*saved).map_err(|error| cause(&error));
                return Some(Event::Storage(Stored::Saved(result)));
            }
            SessionEffect::Listen(codes) => match Hub::open(codes, self.mailbox.clone()) {
                Ok(hub) => self.hub = Some(hub),
                Err(error) => return Some(Event::Guest(GuestEvent::Unreachable(cause(&error)))),
            },
            SessionEffect::Unlink => self.unlink(),
            SessionEffect::Broadcast(state) => self.hub.as_mut()?.broadcast(&state),
            SessionEffect::TellHost(request) => self.client.as_ref()?.send(request),
        }
        None
    }
}

pub fn random_codes() -> anyhow::Result<Codes> {
    net::check_supported()?;
    let code = || getrandom::u64().map(Code::from_random);
    Ok(Codes {
        guest: code()?,
        watch: code()?,
        host: code()?,
    })
}

/// An error and all that led to it, fit for one line of the screen.
pub fn cause(error: &anyhow::Error) -> String {
    clean(&format!("{error:#}"))
}
