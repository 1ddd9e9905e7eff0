//! Lines that are read as one, because a quoted cell, a comment or a variation runs over them.

use super::{MoveLists, starts_anew};
use crate::record::moves::MOST_BYTES;
use crate::record::moves::asides::{has_open_variation, open_comment};
use crate::record::moves::tags::is_tag;
use crate::record::sink::Sink;
use crate::record::text::{AsTyped, narrow, trim};
use crate::record::warning::Warning;

/// Lines that wait for a comment or a variation in them to end.
pub(super) struct Unclosed {
    /// In narrow characters, and as they were typed.
    text: String,
    typed: String,
    /// The number of the first.
    number: usize,
}

impl MoveLists {
    /// A cell in quotes may run over several lines. Returns whether the line is one of those.
    pub(super) fn join_quotes(&mut self, line: &str, sink: &mut Sink) -> bool {
        let Some((mut text, number)) = self.open_row.take() else {
            let is_open = self
                .table
                .as_ref()
                .is_some_and(|table| table.ends_in_quotes(line));
            if is_open {
                self.open_row = Some((line.to_owned(), self.number));
            }
            return is_open;
        };
        text.extend(["\n", line]);
        self.number = number;
        let is_open = line.matches('"').count().is_multiple_of(2);
        if is_open && text.len() < MOST_BYTES {
            self.open_row = Some((text, number));
        } else if is_open || !self.read_row(&text.replace('\n', " "), sink) {
            self.read_apart(&text, sink);
        }
        true
    }

    /// In a numbered list, a comment or a variation may run over several lines, which are then one.
    pub(super) fn join_brackets(&mut self, line: &str, typed: &str, sink: &mut Sink) {
        let Some(mut open) = self.unclosed.take() else {
            let is_in_list = self.held.is_some() || line.starts_with("1.");
            if is_in_list && (open_comment(line).is_some() || has_open_variation(line)) {
                self.unclosed = Some(Unclosed {
                    text: line.into(),
                    typed: typed.into(),
                    number: self.number,
                });
            } else {
                self.read_line(line, typed, sink);
            }
            return;
        };
        let was_in_comment = open_comment(&open.text).is_some();
        let opens_comment = line
            .find(['{', '}'])
            .is_some_and(|at| line[at..].starts_with('{'));
        if was_in_comment && opens_comment && starts_anew(line) {
            // The end of this game's comment is not the end of the last game's.
            let number = self.number;
            self.give_up(&open, sink);
            self.number = number;
            return self.join_brackets(line, typed, sink);
        }
        self.number = open.number;
        if open.text.len() < MOST_BYTES {
            open.text.extend(["\n", line]);
            open.typed.extend(["\n", typed]);
        } else if let Some(end) = line.find('}') {
            // Only the start of so long a comment is kept.
            open.text += &line[end..];
            open.typed += AsTyped::new(line, typed).part(&line[end..]);
        }
        let is_too_long = open.text.len() >= MOST_BYTES;
        let is_past_the_game = !was_in_comment && (line.is_empty() || is_tag(line));
        if was_in_comment && !line.contains('}')
            || !is_too_long && open_comment(&open.text).is_some()
        {
            self.unclosed = Some(open);
        } else if !has_open_variation(&open.text) {
            self.read_line(&open.text, &open.typed, sink);
        } else if is_too_long || is_past_the_game {
            self.read_apart(&open.typed, sink);
        } else {
            self.unclosed = Some(open);
        }
    }

    /// Reads lines whose comment or variation never ends.
    pub(super) fn give_up(&mut self, open: &Unclosed, sink: &mut Sink) {
        self.number = open.number;
        let Some(at) = open_comment(&open.text) else {
            return self.read_apart(&open.typed, sink);
        };
        let before = &open.text[..at];
        self.read_line(
            before,
            AsTyped::new(&open.text, &open.typed).part(before),
            sink,
        );
        sink.warn(Warning::OpenComment);
    }

    /// Reads lines that were joined in vain.
    pub(super) fn read_apart(&mut self, typed: &str, sink: &mut Sink) {
        for line in typed.split('\n') {
            if !self.read_row(line, sink) {
                self.read_line(&narrow(line), trim(line), sink);
            }
            self.number += 1;
        }
    }
}
