//! The collection that the study looks its positions up in.

use std::sync::Arc;

use crate::app::Context;
use crate::app::jobs::{Answer, Pending, ReadGames, Reading};
use crate::engine::Game;
use crate::study::{Collection, Explored, explore};
use crate::text::Studying;

pub struct Explorer {
    pub is_shown: bool,
    pub(super) games: Option<Arc<Collection>>,
    /// What was found, and the position that it is about.
    found: Option<(Game, Explored)>,
    read_so_far: usize,
    reading: Pending<ReadGames>,
}

impl Default for Explorer {
    fn default() -> Self {
        Self {
            is_shown: false,
            games: None,
            found: None,
            read_so_far: 0,
            reading: Pending::NONE,
        }
    }
}

impl Explorer {
    pub fn explored(&self) -> Option<&Explored> {
        self.found
            .as_ref()
            .map(|found| &found.1)
            .filter(|_| self.is_shown)
    }

    /// How many games there are, or have been read so far.
    pub fn count(&self) -> usize {
        self.games
            .as_ref()
            .map_or(self.read_so_far, |games| games.games().len())
    }

    pub(super) fn open(&mut self, games: Arc<Collection>, cx: &mut Context) {
        if let Some(first) = games.warnings.first().cloned() {
            cx.warn(&Studying::Warnings {
                first,
                count: games.warnings.len(),
            });
        }
        (self.games, self.found, self.is_shown) = (Some(games), None, true);
    }

    /// Without a path, the games are the player's own.
    pub(super) fn read(&mut self, path: Option<String>, cx: &mut Context) {
        (self.games, self.found, self.read_so_far, self.is_shown) = (None, None, 0, true);
        self.reading.start(ReadGames { path }, cx);
    }

    /// The first time, it opens the file's own games if there are several, and else the player's.
    pub(super) fn toggle(&mut self, own: &Arc<Collection>, cx: &mut Context) {
        self.is_shown ^= true;
        match (self.is_shown, &self.games) {
            (false, _) => self.stop(cx),
            (true, Some(_)) => {}
            (true, None) if own.games().len() > 1 => self.open(own.clone(), cx),
            (true, None) => self.read(None, cx),
        }
    }

    pub(super) fn follow(&mut self, position: &Game) {
        if let Some(games) = self.games.as_ref().filter(|_| self.is_shown)
            && self.found.as_ref().is_none_or(|found| found.0 != *position)
        {
            self.found = Some((position.clone(), explore(games, position)));
        }
    }

    pub(super) fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        match self.reading.receive(answer) {
            None => {}
            Some(Reading::SoFar(count)) => self.read_so_far = count,
            Some(Reading::Done(result)) => {
                self.stop(cx);
                cx.report(result.clone().map(drop));
                result.into_iter().for_each(|games| self.open(games, cx));
            }
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.reading.cancel(cx);
        self.is_shown &= self.games.is_some();
    }
}
