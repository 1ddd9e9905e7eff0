//! The games that the rows of a table make.

use super::MoveLists;
use crate::record::moves::scanner::tokens;
use crate::record::moves::table::{Row, RowKind};
use crate::record::moves::tags::Tags;
use crate::record::sink::Sink;
use crate::record::text::{narrow, trim};
use crate::record::warning::Warning;

impl MoveLists {
    /// Returns whether the line is a row of a table that has a heading.
    pub(super) fn read_row(&mut self, line: &str, sink: &mut Sink) -> bool {
        let row = self
            .table
            .as_mut()
            .and_then(|table| table.row(line, self.number));
        let Some(row) = row else { return false };
        self.take_row(row, sink);
        true
    }

    pub(super) fn take_row(&mut self, row: Row, sink: &mut Sink) {
        self.be_sure(sink);
        let goes_on = match (&row.kind, &self.held) {
            (RowKind::Move(about), Some(held)) => !held.ends_before(about),
            _ => false,
        };
        if !goes_on {
            self.release(sink);
        }
        if self.held.is_none() && (row.tags.are_fresh() || row.tags.has_notes()) {
            self.tags = row.tags;
        }
        let held = self.held.get_or_insert_default();
        if let RowKind::Move(about) = &row.kind {
            held.add_row(&row.moves, about, self.number);
        } else {
            let text = narrow(&row.moves);
            if !held.add(&text, trim(&row.moves), &tokens(&text), self.number) {
                sink.warn(Warning::Numbering(self.number));
            }
        }
        if matches!(row.kind, RowKind::Game) || held.is_too_long() {
            self.unfinished = None;
            self.release(sink);
            self.tags = Tags::default();
        }
    }
}
