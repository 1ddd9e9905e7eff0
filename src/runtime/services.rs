//! What lasts between events, besides the terminal: files, sockets, workers and the loop's channel.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::access::Access;
use super::net::{self, Client, Hub};
use super::store::{self, Store};
use super::visit::{self, ClubLine, Turns};
use super::workers::Workers;
use super::{Input, Mailbox};
use crate::app::Event;
use crate::club::message::ToClub;
use crate::protocol::code::{Code, Codes};
use crate::sanitize::cause;
use crate::session::{GuestEvent, LinkEffect, Saved};

pub struct Services {
    pub(super) access: Access,
    /// Dropped before the hub, so that a host who takes over finds the game's file free.
    pub(super) store: Store,
    hub: Option<Hub>,
    pub(super) client: Option<Client>,
    club: Option<ClubLine>,
    pub(super) workers: Workers,
    pub mailbox: Mailbox,
    inbox: Receiver<(Input, Instant)>,
}

impl Services {
    pub fn new(access: Access) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self {
            access,
            store: Store::default(),
            hub: None,
            client: None,
            club: None,
            workers: Workers::default(),
            mailbox: Mailbox {
                sender,
                continued: Default::default(),
            },
            inbox,
        }
    }

    /// Takes over a visitor's connection to the club, once the server has said welcome.
    pub fn enter_club(
        &mut self,
        reader: impl BufRead + Send + 'static,
        writer: impl Write + Send + 'static,
    ) -> io::Result<()> {
        let line = ClubLine::new(writer);
        let turns = Turns::new(line.clone());
        self.workers.search.turns = Some(turns.clone());
        self.club = Some(line);
        visit::listen(reader, turns, self.mailbox.clone())
    }

    pub(super) fn tell_club(&self, message: &ToClub) {
        if let Some(line) = &self.club {
            line.send(message);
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
        if let Some(hub) = self.hub.take() {
            hub.close_for_now();
        }
        if let Some(client) = &self.client {
            client.hang_up();
        }
    }

    /// Returns an event if a host cannot listen.
    pub(super) fn link(&mut self, effect: LinkEffect) -> Option<Event> {
        match effect {
            LinkEffect::Listen(codes) => match Hub::open(codes, self.mailbox.clone()) {
                Ok(hub) => self.hub = Some(hub),
                Err(error) => return Some(Event::Guest(GuestEvent::Unreachable(cause(&error)))),
            },
            LinkEffect::Broadcast(state) => self.hub.as_mut()?.broadcast(&state),
            LinkEffect::TellHost(request) => match &self.client {
                Some(client) => client.send(request),
                None => self.tell_club(&ToClub::Play(request)),
            },
            LinkEffect::Close => {
                self.hub = None;
                self.client.take()?.leave();
            }
        }
        None
    }

    /// Tries once more to write whatever is not on disk, and says why if that fails.
    pub fn finish_saving(&mut self) -> Option<String> {
        let error = self.store.catch_up().err()?;
        Some(self.access.explain(&error))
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
