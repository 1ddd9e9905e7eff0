//! Going back and forward, changing games, and saving.

use super::{Flow, Play};
use crate::app::{Context, Controller, Effect, Saved, Setup, Table};
use crate::engine::Game;
use crate::text::Notice;

impl Play {
    /// Goes back to a person's turn. With nobody at the keyboard it takes one step and pauses.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let watching = self.table.own_seat().is_none();
        let Some(steps) = self
            .table
            .steps_back(|seat| watching || self.table.controller(seat) == Controller::Keyboard)
        else {
            return cx.warn(&Notice::NothingToUndo);
        };
        self.table.undo(steps);
        self.stepped(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if !self.table.redo() {
            return cx.warn(&Notice::NothingToRedo);
        }
        while self.table.own_seat().is_some() && self.is_machines_turn() && self.table.redo() {}
        self.stepped(cx);
    }

    fn stepped(&mut self, cx: &mut Context) {
        let stays_still = self.flow == Flow::Paused || self.table.own_seat().is_none();
        self.game_changed(cx);
        if stays_still && !self.table.is_over() {
            self.flow = Flow::Paused;
        }
    }

    /// Starts another game. The score goes on if the same two are playing, in either order.
    pub(in crate::app) fn restart(&mut self, game: Game, setup: Setup, cx: &mut Context) {
        let mut table = setup.table(game, cx.random());
        let [first, second] = &self.table.players;
        if table.players == self.table.players {
            table.earlier = self.table.score();
        } else if table.players.each_ref() == [second, first] {
            table.earlier = self.table.score().swapped();
        }
        self.save_clock(cx);
        self.setup = setup;
        self.seat(table, cx);
        self.save(cx);
    }

    pub fn resume(&mut self, saved: Saved, cx: &mut Context) {
        let Saved {
            mut table,
            think,
            seed,
            codes,
            ..
        } = saved;
        self.setup = Setup {
            think,
            seed,
            ..self.setup.clone()
        };
        self.reseat_brain(&mut table, cx);
        self.setup.follow(&table);
        self.seat(table, cx);
        if let Some(codes) = codes {
            self.host(codes, true, cx);
        }
    }

    pub(super) fn seat(&mut self, table: Table, cx: &mut Context) {
        self.cursor = table.game().rules().size().centre();
        self.table = table;
        self.refresh(cx);
    }

    pub(super) fn save(&self, cx: &mut Context) {
        if self.table.own_seat().is_some() || self.link.is_local() {
            cx.run(Effect::Save(Box::new(self.saved())));
        }
    }

    pub(super) fn saved(&self) -> Saved {
        Saved {
            table: self.table.clone(),
            started: None,
            think: self.setup.think,
            seed: self.setup.seed,
            codes: self.link.codes().cloned(),
            unseen: self.is_end_unseen(),
        }
    }

    /// Saves the time spent on the move in hand, which no action has recorded yet.
    pub(in crate::app) fn save_clock(&self, cx: &mut Context) {
        if self.table.clock().is_some() && !self.table.is_over() && !self.table.is_empty() {
            self.save(cx);
        }
    }
}
