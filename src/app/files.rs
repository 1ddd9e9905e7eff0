//! Games that come in and go out: opened, pasted, copied and stored.

use std::path::Path;
use std::sync::Arc;

use super::overlays::Confirm;
use super::screens::{Games, Play, Screen, Study};
use super::{App, Context, Effect, Export, Next, Stored, learning};
use crate::engine::{Game, Rules, Seat};
use crate::record::{self, Format, Overrides, Record, Target};
use crate::sanitize::clean;
use crate::settings::Lang;
use crate::study::{Collection, Document};
use crate::text::{Filing, Notice, list_parts};

impl App {
    fn open(&mut self, games: Arc<Collection>) {
        let study = Document::new(None, games).map(|document| Study::new(document, &mut self.cx));
        self.opened.extend(study.map(Screen::from));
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
        let rules = self
            .screen()
            .study()
            .map_or(Rules::without_opening(setup.size, setup.rule), |study| {
                study.shown.rules()
            });
        let overrides = match Format::states_rules(text) {
            true => Overrides::default(),
            false => Overrides::new(Some(rules.size()), Some(rules.rule())),
        };
        match Collection::read(text.as_bytes(), overrides) {
            Ok(games) if games.has_stones() => self.open(Arc::new(games)),
            Ok(games) => match games.games()[0]
                .fault
                .clone()
                .filter(|fault| fault.number.is_none())
            {
                Some(fault) => self.cx.warn(&fault.cause),
                None => self.cx.warn(&Notice::PasteIgnored),
            },
            Err(_) => self.cx.warn(&Notice::PasteIgnored),
        }
    }

    pub(super) fn with_games(&mut self, act: impl FnOnce(&mut Games, Lang)) {
        if let Screen::Games(games) = self.opened.last_mut().unwrap_or(&mut self.home) {
            act(games, self.cx.lang());
        }
    }

    /// No name stands for the study's own file, and no ending for SGF.
    pub(super) fn export(&mut self, name: String) {
        let own = self
            .screen()
            .study()
            .and_then(|study| study.document.own_file());
        let mut name = own.filter(|_| name.is_empty()).map_or(name, str::to_owned);
        if Path::new(&name).extension().is_none() && !name.ends_with(std::path::is_separator) {
            name += ".sgf";
        }
        let Some(target) = Target::of_name(&name) else {
            return self.cx.warn(&Filing::UnknownEnding { name });
        };
        match self.screen().write(&name, target, self.cx.lang()) {
            Some(Ok(written)) => self.cx.run(Effect::Export(Box::new(Export {
                name,
                written,
                overwrite: false,
            }))),
            Some(Err(error)) => self.cx.warn(&error),
            None => {}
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
            Stored::Opened(games) => self.open(games),
            Stored::Restored(id, document) => {
                self.with_study(|study, cx| study.restore(id, *document, cx))
            }
            Stored::Exported { path, left_out } => match list_parts(&left_out, cx.lang()) {
                Some(parts) => cx.tell(&Filing::ExportedWithout {
                    path: clean(&path),
                    parts,
                }),
                None => {
                    cx.tell(&Filing::Exported { path: clean(&path) });
                    self.with_study(|study, _| study.document.mark_saved(path));
                }
            },
            Stored::Exists(export) => return Confirm::overwrite(export, cx),
            Stored::Learner(learner, aim) => {
                cx.meet(*learner);
                return learning::open(aim, cx);
            }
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

pub(super) fn copy(game: &Game, cx: &mut Context) {
    if game.board().stone_count() == 0 {
        return cx.warn(&Filing::NothingToCopy);
    }
    // A move string holds no set-up stones, and is read under the usual rules.
    cx.run(Effect::Copy(
        match game.starts_empty() && game.rules() == Rules::default() {
            true => record::to_moves(game),
            false => record::to_sgf(&Record::new(game.clone())),
        },
    ));
    cx.tell(&Filing::Copied);
}
