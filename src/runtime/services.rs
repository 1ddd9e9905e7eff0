//! Runs the effects that do not need the terminal, and holds the loop's channel.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::Context;

use super::net::{self, Client, Hub};
use super::store::{self, Store};
use super::workers::Workers;
use super::{Arrival, Mailbox, records};
use crate::app::{Effect, Event, GuestEvent, Opened, Saved, Stored};
use crate::record::Overrides;
use crate::sanitize::clean;

pub struct Services {
    /// Dropped before the hub, so that a host who takes over finds the game's file free.
    store: Store,
    hub: Option<Hub>,
    pub client: Option<Client>,
    workers: Workers,
    pub mailbox: Mailbox,
    inbox: Receiver<Arrival>,
}

impl Services {
    pub fn new() -> Self {
        let (sender, inbox) = mpsc::channel();
        let mailbox = Mailbox(sender);
        let workers = Workers::new(mailbox.clone());
        Self {
            store: Store::default(),
            hub: None,
            client: None,
            workers,
            mailbox,
            inbox,
        }
    }

    /// Sleeps until something arrives or the deadline passes, then takes all that has queued up.
    pub(super) fn wait(&self, deadline: Option<Instant>) -> VecDeque<Arrival> {
        let first = match deadline {
            Some(deadline) => self
                .inbox
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.inbox.recv().ok(),
        };
        std::iter::once(first.unwrap_or(Arrival::Event(Event::Tick)))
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

    /// Runs an effect, and returns its result if it has one at once.
    pub(super) fn run(&mut self, effect: Effect) -> anyhow::Result<Option<Event>> {
        let stored = match effect {
            Effect::Save(saved) => Ok(Stored::Saved(
                self.store.save(*saved).map_err(|error| cause(&error)),
            )),
            Effect::Resume(path) => self
                .resume(&path)
                .map(|saved| Stored::Resumed(Box::new(saved))),
            Effect::Open(path) => records::load(&path, Overrides::default()).map(|records| {
                Stored::Opened(Opened {
                    file: None,
                    records,
                })
            }),
            Effect::Export {
                name,
                record,
                overwrite,
            } => store::export(name, record, overwrite),
            Effect::LoadProgress => Ok(Stored::Progress(
                store::load_progress().map_err(|error| cause(&error)),
            )),
            Effect::SaveProgress(progress) => Ok(Stored::Saved(
                store::save_progress(progress).map_err(|error| cause(&error)),
            )),
            other => return self.send(other),
        };
        Ok(Some(Event::Storage(
            stored.unwrap_or_else(|error| Stored::Failed(cause(&error))),
        )))
    }

    fn send(&mut self, effect: Effect) -> anyhow::Result<Option<Event>> {
        match effect {
            Effect::Ask(ticket, question) => self
                .workers
                .ask(ticket, question)
                .context("cannot start a thread")?,
            Effect::Cancel(ticket) => self.workers.cancel(ticket),
            Effect::Listen(codes) => match Hub::open(codes, self.mailbox.clone()) {
                Ok(hub) => self.hub = Some(hub),
                Err(error) => {
                    return Ok(Some(Event::Guest(GuestEvent::Unreachable(cause(&error)))));
                }
            },
            Effect::Broadcast(state) => self.hub.iter_mut().for_each(|hub| hub.broadcast(&state)),
            Effect::TellHost(request) => self.client.iter().for_each(|client| client.send(request)),
            // The loop itself runs those that need the terminal.
            _ => {}
        }
        Ok(None)
    }
}

/// An error and all that led to it, fit for one line of the screen.
pub fn cause(error: &anyhow::Error) -> String {
    clean(&format!("{error:#}"))
}
