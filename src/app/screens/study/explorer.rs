//! The collection that the study looks its positions up in.

use std::sync::Arc;

use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, ReadGames, Reading};
use crate::engine::Game;
use crate::study::{Collection, Explored, Filter, explore};
use crate::text::Studying;

#[derive(Debug, Default)]
pub struct Explorer {
    /// `None` while they are being read.
    pub(super) games: Option<Arc<Collection>>,
    filter: Filter,
    /// What was found, and the position that it is about.
    found: Option<(Game, Explored)>,
    read_so_far: usize,
    reading: Pending<ReadGames>,
}

impl Explorer {
    pub(super) fn of(games: Arc<Collection>, cx: &mut Context) -> Self {
        if let Some(first) = games.warnings.first() {
            let first = cx.say(first);
            cx.warn(&Studying::Warnings {
                first,
                count: games.warnings.len(),
            });
        }
        Self {
            games: Some(games),
            ..Self::default()
        }
    }

    pub(super) fn reading(path: Option<String>, cx: &mut Context) -> Self {
        let mut explorer = Self::default();
        explorer.reading.start(ReadGames { path }, cx);
        explorer
    }

    pub fn explored(&self) -> Option<&Explored> {
        self.found.as_ref().map(|(_, explored)| explored)
    }

    pub const fn read_so_far(&self) -> usize {
        self.read_so_far
    }

    /// Whether it counts lines of play, as it does in a library. A player has games.
    pub fn counts_lines(&self) -> bool {
        self.filter.player.is_none() && self.games.as_ref().is_some_and(|it| it.has_variations())
    }

    pub const fn filter(&self) -> &Filter {
        &self.filter
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.found = None;
    }

    /// Another explorer of the same games.
    pub(super) fn copy(&self) -> Self {
        Self {
            games: self.games.clone(),
            filter: self.filter.clone(),
            ..Self::default()
        }
    }

    pub(super) const fn is_busy(&self) -> bool {
        self.reading.is_waiting()
    }

    pub(super) fn follow(&mut self, position: &Game) {
        if let Some(games) = &self.games
            && self
                .found
                .as_ref()
                .is_none_or(|(about, _)| about != position)
        {
            self.found = Some((position.clone(), explore(games, position, &self.filter)));
        }
    }

    /// The error says why the games could not be read.
    pub(super) fn take_answer(
        &mut self,
        answer: &mut Answer,
        cx: &mut Context,
    ) -> Result<(), String> {
        match self.reading.receive(answer) {
            None => {}
            Some(Reading::SoFar(count)) => self.read_so_far = count,
            Some(Reading::Done(games)) => {
                self.reading.cancel(cx);
                let games = games?;
                if games.is_empty() {
                    let how = cx.how_to_run(Command::OpenCollection);
                    return Err(cx.say(&Studying::NoOwnGames { how }));
                }
                *self = Self::of(games, cx);
            }
        }
        Ok(())
    }

    /// It is worth keeping if it has its games, so that they need not be read again.
    pub(super) fn close(mut self, cx: &mut Context) -> Option<Self> {
        self.reading.cancel(cx);
        self.games.is_some().then_some(self)
    }
}
