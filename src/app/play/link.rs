//! What hosting and joining have in common: who is there, and offers that need consent.

use super::Play;
use super::guest::{Connection, Visit};
use super::host::{Hosting, Presence};
use crate::app::{Context, Controller, Effect};
use crate::engine::Seat;
use crate::protocol::code::Codes;
use crate::protocol::link::{Offer, ToHost};
use crate::text::{Lang, Linking, Notice, Say};

/// Whether another login shares the game.
pub enum Link {
    Local,
    Host(Hosting),
    Guest(Box<Visit>),
}

impl Link {
    pub const fn is_local(&self) -> bool {
        matches!(self, Self::Local)
    }

    /// Whether both players are there, and so whether the clock may run.
    pub fn is_live(&self) -> bool {
        match self {
            Self::Local => true,
            Self::Host(hosting) => hosting.guest == Presence::Here,
            Self::Guest(visit) => visit.connection == Connection::Up && visit.state.running,
        }
    }

    pub const fn codes(&self) -> Option<&Codes> {
        match self {
            Self::Host(hosting) => Some(&hosting.codes),
            Self::Local | Self::Guest(_) => None,
        }
    }

    /// The codes to pass on, while the guest is not there.
    pub fn invitation(&self) -> Option<&Codes> {
        self.codes().filter(|_| !self.is_live())
    }

    pub const fn watchers(&self) -> usize {
        match self {
            Self::Local => 0,
            Self::Host(hosting) => hosting.watchers,
            Self::Guest(visit) => visit.state.watchers,
        }
    }

    pub(super) fn game_changed(&mut self) {
        if let Self::Host(hosting) = self {
            hosting.game_changed();
        }
    }

    fn offer(&self) -> Option<(Seat, Offer)> {
        match self {
            Self::Local => None,
            Self::Host(hosting) => hosting.offer,
            Self::Guest(visit) => visit
                .state
                .offer
                .filter(|_| visit.connection == Connection::Up),
        }
    }
}

impl Play {
    /// Whether the player in a seat is connected; `None` unless that is another login.
    pub fn is_connected(&self, seat: Seat) -> Option<bool> {
        let connected = match &self.link {
            Link::Guest(visit) => {
                visit.connection == Connection::Up
                    && (seat != visit.state.guest || visit.state.guest_here)
            }
            link => link.is_live(),
        };
        (self.table.controller(seat) == Controller::Remote).then_some(connected)
    }

    pub(super) fn offer_to_answer(&self) -> Option<Offer> {
        let (from, offer) = self.link.offer()?;
        (self.table.own_seat()? != from).then_some(offer)
    }

    pub(super) fn offer(&mut self, offer: Offer, cx: &mut Context) {
        let Some(seat) = self.table.own_seat() else {
            return;
        };
        match &self.link {
            _ if self.is_connected(seat.other()) == Some(false) => cx.warn(&Linking::NotConnected),
            _ if offer == Offer::Undo && self.table.steps_back(|mover| mover == seat).is_none() => {
                cx.warn(&Notice::NothingToUndo)
            }
            _ if self.declined().contains(&(seat, offer)) => cx.warn(&Notice::Declined),
            Link::Guest(visit) => cx.run(Effect::TellHost(ToHost::Offer {
                serial: visit.state.serial,
                offer,
            })),
            _ => self.take_offer(seat, offer, cx),
        }
    }

    pub(super) fn answer_offer(&mut self, accept: bool, cx: &mut Context) {
        let (Some(seat), Some(offer)) = (self.table.own_seat(), self.offer_to_answer()) else {
            return;
        };
        match &self.link {
            Link::Guest(visit) => cx.run(Effect::TellHost(ToHost::Answer {
                serial: visit.state.serial,
                offer,
                accept,
            })),
            _ => self.take_reply(seat, offer, accept, cx),
        }
    }

    fn declined(&self) -> &[(Seat, Offer)] {
        match &self.link {
            Link::Local => &[],
            Link::Host(hosting) => &hosting.declined,
            Link::Guest(visit) => &visit.state.declined,
        }
    }

    /// What there is to say about the other login, a line at a time.
    pub(super) fn link_lines(&self, lang: Lang) -> Vec<String> {
        let lines = match (&self.link, self.link.offer()) {
            (
                Link::Host(Hosting {
                    error: Some(cause), ..
                }),
                _,
            ) => vec![Linking::Unreachable {
                cause: cause.clone(),
            }],
            (Link::Host(hosting), _) if hosting.guest != Presence::Here => hosting.invitation(),
            (Link::Guest(visit), _) if visit.connection != Connection::Up => vec![visit.trouble()],
            (_, Some((from, offer))) if self.table.own_seat() == Some(from) => {
                vec![Linking::awaiting(offer)]
            }
            (_, Some((from, offer))) => vec![Linking::asked(
                offer,
                self.table.names(lang)[from.index()].clone(),
            )],
            (_, None) => {
                let ours = self
                    .declined()
                    .iter()
                    .any(|&(from, _)| self.table.own_seat() == Some(from));
                return ours
                    .then(|| Notice::Declined.say(lang))
                    .into_iter()
                    .collect();
            }
        };
        lines.iter().map(|line| line.say(lang)).collect()
    }
}
