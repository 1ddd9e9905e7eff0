//! What a visitor's app knows of the club. `club/` keeps it up to date.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::commands::Command;
use crate::club::Terms;
use crate::club::bulletin::{Bulletin, Part};
use crate::club::message::{self, Farewell, Profile, Welcome};
use crate::club::tournament::Plan;

/// More than can come between two turns of the line-by-line game's narrator, unless it is stalled.
const NEWS_KEPT: usize = 20;
/// The server is told at most this often that keys are being pressed.
const ACTIVITY_PAUSE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Visit {
    pub profile: Profile,
    /// It is up to date only while it is on show.
    pub lobby: message::Lobby,
    /// Whether the server has said where this login starts.
    pub has_arrived: bool,
    pub farewell: Option<Farewell>,
    pub claim_after: Duration,
    /// The latest, each with its number. The line-by-line game says every one, where a screen has
    /// room only for the last.
    pub(super) news: VecDeque<(u64, String)>,
    /// What the dialog for a seek starts from.
    pub(super) last_terms: Option<Terms>,
    /// The same for a tournament, so that a name which is refused costs no other choice.
    pub(super) last_plan: Option<Plan>,
    /// The requests that have yet to be answered, the oldest first, by the commands that made them.
    pub(super) asked: VecDeque<Command>,
    pub(super) follows_lobby: bool,
    pub(super) follows_tournament: Option<String>,
    /// The latest, which the answer to `standings` then opens.
    pub(super) bulletin: Option<Bulletin>,
    /// A moment, and the server's time then in seconds since 1970.
    pub(super) epoch: (Instant, i64),
    activity_pause: Duration,
    reported_at: Instant,
}

impl Visit {
    pub fn new(welcome: &Welcome, now: Instant) -> Self {
        Self {
            profile: Profile::default(),
            lobby: message::Lobby::default(),
            has_arrived: false,
            farewell: None,
            claim_after: welcome.claim_after,
            news: VecDeque::new(),
            last_terms: None,
            last_plan: None,
            asked: VecDeque::new(),
            follows_lobby: true,
            follows_tournament: None,
            bulletin: None,
            epoch: (now, welcome.timestamp),
            activity_pause: ACTIVITY_PAUSE.min(welcome.idle / 4),
            reported_at: now,
        }
    }

    pub fn name(&self) -> Option<&str> {
        Some(&self.profile.badge.as_ref()?.name)
    }

    /// Whether the visitor has a key and a name, and so a rating.
    pub fn is_member(&self) -> bool {
        let badge = self.profile.badge.as_ref();
        badge.is_some_and(|badge| badge.rating.is_some())
    }

    pub fn part_in(&self, tournament: &str) -> Option<Part> {
        let mut parts = self.profile.parts.iter();
        Some(parts.find(|(name, _)| name == tournament)?.1)
    }

    /// The line-by-line game reads no further until the server has answered.
    pub fn is_waiting(&self) -> bool {
        !self.has_arrived || !self.asked.is_empty()
    }

    /// Keeps news for the line-by-line game to say.
    pub(super) fn add_news(&mut self, text: String) {
        let number = self.news.back().map_or(1, |(last, _)| last + 1);
        self.news.push_back((number, text));
        if self.news.len() > NEWS_KEPT {
            self.news.pop_front();
        }
    }

    /// Notes a key, and returns whether it is time to tell the server.
    pub(super) fn note_activity(&mut self, now: Instant) -> bool {
        let is_due = now >= self.reported_at + self.activity_pause;
        if is_due {
            self.reported_at = now;
        }
        is_due
    }
}
