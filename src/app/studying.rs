//! The ways between a game and its study. A study waits on the shelf while its game is played.

use super::App;
use super::screens::study::ToStudy;
use super::screens::{Behaviour, Play, Screen, Study};
use crate::coach::Care;
use crate::engine::Game;
use crate::session::Aid;
use crate::settings::Setup;

impl App {
    /// The innermost study, even under another screen.
    pub(super) fn with_study(&mut self, act: impl FnOnce(&mut Study, &mut super::Context)) {
        let mut screens = self.opened.iter_mut().rev().chain([&mut self.home]);
        if let Some(study) = screens.find_map(Screen::study_mut) {
            act(study, &mut self.cx);
        }
    }

    pub(super) fn studies(&self) -> impl Iterator<Item = &Study> {
        let screens = [&self.home].into_iter().chain(&self.opened);
        screens
            .filter_map(Screen::study)
            .chain(self.shelved.as_deref())
    }

    /// A screen that has something for the study under it is done.
    pub(super) fn tell_study(&mut self, news: ToStudy) {
        if self.screen().study().is_none() {
            self.close_screens(self.opened.len().saturating_sub(1));
        }
        self.with_study(|study, cx| study.hear(news, cx));
    }

    pub(super) fn study_game(&mut self, is_to_review: bool) {
        let Screen::Play(play) = &self.home else {
            return;
        };
        let mut waiting = self.shelved.take();
        waiting
            .iter_mut()
            .for_each(|study| study.catch_up(play.game()));
        if let Some(mut study) =
            waiting.or_else(|| Study::of_session(&play.session, &mut self.cx).map(Box::new))
        {
            if is_to_review {
                study.start_review(Care::Usual, &mut self.cx);
            }
            self.opened.push(Screen::Study(study));
        }
    }

    pub(super) fn play_on(&mut self, game: Game, setup: Setup) {
        let earlier = self.play().map(|play| play.table().clone());
        let session = Play::new_session(game, setup, earlier.as_ref(), &mut self.cx);
        let table = session.table().id;
        let left = match self.opened.pop() {
            Some(screen) => {
                self.start(session);
                screen
            }
            None => std::mem::replace(&mut self.home, Play::new(session, &self.cx).into()),
        };
        if let Screen::Study(mut study) = left {
            study.tie_to(table, true);
            self.shelve(study);
        }
    }

    /// Closes the screen on show, unless it is a study that the game leads back to.
    pub(super) fn go_back(&mut self) {
        let table = self.play().map(|play| play.table().id);
        let waits = |screen: &mut Screen| {
            screen
                .study()
                .zip(table)
                .is_some_and(|(study, table)| study.waits_for(table))
        };
        match self.opened.pop_if(waits) {
            Some(Screen::Study(study)) => self.shelve(study),
            _ => self.close_screens(self.opened.len().saturating_sub(1)),
        }
    }

    fn shelve(&mut self, mut study: Box<Study>) {
        study.rest(&mut self.cx);
        self.shelved
            .replace(study)
            .into_iter()
            .for_each(|mut old| old.close(&mut self.cx));
    }

    /// Follows every event.
    pub(super) fn settle_studies(&mut self) {
        let table = self.play().map(|play| play.table().id);
        let is_left = |study: &mut Box<Study>| table.is_none_or(|table| !study.waits_for(table));
        self.shelved
            .take_if(is_left)
            .into_iter()
            .for_each(|mut study| study.close(&mut self.cx));
        let screens = self
            .opened
            .iter_mut()
            .rev()
            .chain([&mut self.home])
            .enumerate();
        for (depth, study) in
            screens.filter_map(|(depth, screen)| Some((depth, screen.study_mut()?)))
        {
            study.settle(depth == 0, &mut self.cx);
        }
        // A pasted copy of the game would otherwise be a way round its being counted.
        let is_advised = self.screen().study().is_some_and(Study::is_advising);
        let has_study = self.shelved.is_some();
        self.with_play(|play, _| {
            play.has_study = has_study;
            if is_advised && !play.table().is_empty() {
                play.session.note_aid(Aid::Help);
            }
        });
    }
}
