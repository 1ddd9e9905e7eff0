//! Games that come in and go out: opened, pasted, copied and stored.

use super::overlays::Confirm;
use super::screens::{Games, Play, Puzzles, Replay, Screen};
use super::{App, Context, Effect, Next, Opened, Stored};
use crate::engine::{Game, Seat};
use crate::record::{self, Format, Overrides, Record};
use crate::settings::Lang;
use crate::text::{Filing, Notice};

impl App {
    /// Starts at the first game of a file.
    pub fn opening(opened: Opened, cx: Context) -> Self {
        let (first, second) = screens_of(opened);
        Self {
            opened: Vec::from_iter(second),
            ..Self::new(first, cx)
        }
    }

    fn open(&mut self, opened: Opened) {
        let (first, second) = screens_of(opened);
        self.opened.extend([first].into_iter().chain(second));
    }

    /// Pasted text is typed into an open field, or opened as a game. It is never keys.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(overlay) = &mut self.overlay {
            return overlay.paste(text.trim(), &mut self.cx);
        }
        self.cx.message = None;
        let is_linked = self.play().is_some_and(|play| !play.link().is_local());
        if is_linked || matches!(self.screen(), Screen::Joining(_)) {
            return;
        }
        let setup = &self.cx.settings.setup;
        let overrides = match Format::of(text) {
            Format::Moves => Overrides::new(Some(setup.size), Some(setup.rule)),
            _ => Overrides::default(),
        };
        match Opened::from_text(text, overrides) {
            Some(opened) => self.open(opened),
            None => self.cx.warn(&Notice::PasteIgnored),
        }
    }

    pub(super) fn with_games(&mut self, act: impl FnOnce(&mut Games, Lang)) {
        if let Screen::Games(games) = self.opened.last_mut().unwrap_or(&mut self.home) {
            act(games, self.cx.lang());
        }
    }

    pub(super) fn export(&mut self, name: String) {
        if let Some(record) = self.screen().record(self.cx.lang()).map(Box::new) {
            self.cx.run(Effect::Export {
                name,
                record,
                overwrite: false,
            });
        }
    }

    pub(super) fn take_stored(&mut self, stored: Stored) -> Next {
        let cx = &mut self.cx;
        match stored {
            Stored::Saved(result) => cx.save_error = result.err(),
            Stored::Resumed(saved) => {
                let session = Play::resumed_session(*saved, cx);
                self.start(session);
            }
            Stored::Opened(opened) => self.open(opened),
            Stored::Exported(path) => cx.tell(&Filing::Exported { path }),
            Stored::Exists { name, record } => return Confirm::overwrite(name, record, cx),
            Stored::Progress(progress) => return Next::Screen(Puzzles::new(progress, cx).into()),
            Stored::Rated(Ok(history)) => cx.history = history,
            Stored::Rated(Err(cause)) => cx.save_error = Some(cause),
            Stored::Deleted(path) => {
                cx.tell(&Filing::Deleted);
                self.with_games(|games, lang| games.forget(&path, lang));
            }
            Stored::Codes(codes) => {
                let game = Game::new(
                    self.play()
                        .map(|play| play.game().rules())
                        .unwrap_or_default(),
                );
                let session = Play::hosted_session(game, Seat::First, codes, &mut self.cx);
                self.start(session);
            }
            Stored::Failed(cause) => cx.warn(&cause),
        }
        Next::Stay
    }
}

impl Opened {
    /// The games of a text, if any of them has a stone.
    pub fn from_text(text: &str, overrides: Overrides) -> Option<Self> {
        let records = record::read(text.as_bytes(), overrides).ok()?;
        let has_stones = |record: &Record| record.game.board().stone_count() > 0;
        records.iter().any(has_stones).then_some(Self {
            file: None,
            records,
        })
    }
}

/// The first game of a file, over the list of its games if there are several.
fn screens_of(opened: Opened) -> (Screen, Option<Screen>) {
    match Replay::of(&opened, 0).map(Screen::from) {
        Some(replay) if opened.records.len() == 1 => (replay, None),
        replay => (Games::of_file(opened).into(), replay),
    }
}

pub(super) fn copy(game: &Game, cx: &mut Context) {
    if game.board().stone_count() == 0 {
        return cx.warn(&Filing::NothingToCopy);
    }
    // A move string cannot hold set-up stones.
    cx.run(Effect::Copy(match record::starts_empty(game) {
        true => record::to_moves(game),
        false => record::to_sgf(&Record::new(game.clone())),
    }));
    cx.tell(&Filing::Copied);
}
