//! Games that come in and go out: opened, pasted, copied and stored.

use super::overlay::Confirm;
use super::{App, Effect, Games, Next, Opened, Overlay, Puzzles, Screen, Stored};
use crate::puzzle::Progress;
use crate::record::{self, Format, Overrides, Record};
use crate::text::{Filing, Notice};

impl App {
    /// Shows the first game of a file, over the list of its games if there are several.
    pub(super) fn open(&mut self, opened: Opened) {
        let first = opened.replay(0);
        if opened.records.len() > 1 {
            self.screens.push(Screen::Games(Games::of_file(opened)));
        }
        self.screens.extend(first);
    }

    pub fn start_with_records(&mut self, opened: Opened) {
        self.open(opened);
        self.home = 1;
    }

    /// Pasted text is typed into an open field, or opened as a game. It is never keys.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(overlay) = &mut self.overlay {
            return overlay.paste(text);
        }
        self.cx.message = None;
        let rules = self.play.table.game().rules();
        let overrides = match Format::of(text) {
            Format::Moves => Overrides::new(Some(rules.size()), Some(rules.rule())),
            _ => Overrides::default(),
        };
        match record::read(text.as_bytes(), overrides) {
            _ if !self.play.link.is_local() => {}
            Ok(records)
                if records
                    .iter()
                    .any(|record| record.game.board().stone_count() > 0) =>
            {
                self.open(Opened {
                    file: None,
                    records,
                })
            }
            _ => self.cx.warn(&Notice::PasteIgnored),
        }
    }

    /// The game on show, as it is saved under a name or copied.
    pub(super) fn record(&self) -> Record {
        match self.screen() {
            Some(Screen::Replay(replay)) => replay.public_record(),
            _ => self.play.table.record(self.cx.prefs.lang),
        }
    }

    pub(super) fn copy(&mut self) {
        let game = self.record().game;
        if game.board().stone_count() == 0 {
            return self.cx.warn(&Filing::NothingToCopy);
        }
        // A move string cannot hold set-up stones.
        let text = if record::starts_empty(&game) {
            record::to_moves(&game)
        } else {
            record::to_sgf(&Record::new(game))
        };
        self.cx.run(Effect::Copy(text));
        self.cx.tell(&Filing::Copied);
    }

    pub(super) fn take_stored(&mut self, stored: Stored) -> Next {
        match stored {
            Stored::Saved(result) => self.save_error = result.err(),
            Stored::Resumed(saved) => {
                self.close_screens(0);
                self.play.resume(*saved, &mut self.cx);
            }
            Stored::Opened(opened) => self.open(opened),
            Stored::Exported(path) => self.cx.tell(&Filing::Exported { path }),
            Stored::Exists { name, record } => {
                return Next::Overlay(Overlay::Confirm(Confirm::Overwrite { name, record }));
            }
            Stored::Progress(progress) => return Next::Screen(self.puzzles(progress)),
            Stored::Failed(cause) => self.cx.warn(&cause),
        }
        Next::Stay
    }

    /// Progress that cannot be read is left as it is, and puzzles go on under a warning.
    pub fn puzzles(&mut self, progress: Result<Progress, String>) -> Screen {
        self.save_error = progress.as_ref().err().cloned();
        Screen::Puzzles(Box::new(Puzzles::new(progress.unwrap_or_default())))
    }
}
