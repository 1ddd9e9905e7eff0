//! Starts a drill from the study board, and keeps the schedule in step with the study's file.

use super::Study;
use crate::app::context::Context;
use crate::app::parse::parse_color;
use crate::app::screens::{Drill, Next};
use crate::drill::{Deck, Repertoire};
use crate::engine::Color;
use crate::text::Drilling;

impl Study {
    pub(super) fn drill(&mut self, side: &str, cx: &mut Context) -> Next {
        let side = match parse_color(side) {
            Some(side) => side,
            None if side.trim().is_empty() => self.shown.next_color(),
            None => {
                cx.warn(&Drilling::SideWanted);
                return Next::Stay;
            }
        };
        // Moves that were only browsed are no part of the repertoire.
        self.forget_browsed_after(self.node());
        let deck = Deck::of_position(self.tree(), &self.shown, side);
        let Some(drill) = Drill::of_branch(deck, &self.document, cx) else {
            return Next::Stay;
        };
        if !self.drilled.contains(&side) {
            self.drilled.push(side);
        }
        Next::Open(drill.into())
    }

    /// After a save, what is counted as due is what the file now has.
    pub(super) fn update_schedule(&self, cx: &mut Context) {
        for side in [Color::Black, Color::White] {
            let Some(repertoire) = Repertoire::of(&self.document, side) else {
                return;
            };
            let is_drilled = self.drilled.contains(&side) || cx.learner.schedule.knows(&repertoire);
            if is_drilled && !self.document.has_unsaved_changes() {
                cx.reschedule(Deck::of_document(&self.document, side).as_contents_of(repertoire));
            }
        }
    }
}
