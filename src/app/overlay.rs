//! What opens over a screen and takes its keys: help, a prompt, a question, the new-game dialog.

use super::keys::{self, Binding, Use, Way};
use super::{App, Command, Dialog, Effect, Key, Next, cursor};
use crate::engine::{Action, Seat};
use crate::record::Record;
use crate::sanitize::clean;
use crate::text::{Filing, Notice};

/// Room for the longest list of moves, and for any path.
const TYPING_LIMIT: usize = 4096;

pub enum Overlay {
    /// `scroll` counts entries hidden above, and matters only if they do not all fit.
    Help {
        scroll: usize,
    },
    Prompt(Prompt, String),
    Confirm(Confirm),
    NewGame(Box<Dialog>),
}

#[derive(Clone, Copy)]
pub enum Prompt {
    Goto,
    SaveAs,
}

pub enum Confirm {
    Resign(Seat),
    /// This player, at the same keyboard, is offered a draw.
    Draw(Seat),
    Overwrite {
        name: String,
        record: Box<Record>,
    },
}

impl Overlay {
    pub const fn bindings(&self) -> &'static [Binding] {
        match self {
            Self::Help { .. } => keys::HELP_PAGE,
            Self::Prompt(..) => keys::PROMPT,
            Self::Confirm(_) => keys::CONFIRM,
            Self::NewGame(_) => keys::DIALOG,
        }
    }

    pub(super) const fn is_about_ending(&self) -> bool {
        matches!(self, Self::Confirm(Confirm::Resign(_) | Confirm::Draw(_)))
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        match self {
            Self::Prompt(_, text) => append(text, pasted.trim()),
            Self::NewGame(dialog) => dialog.paste(pasted.trim()),
            Self::Help { .. } | Self::Confirm(_) => {}
        }
    }

    /// Takes a key. An overlay stays open by handing itself back.
    pub(super) fn press(mut self, key: Key, app: &mut App) -> Next {
        let typed = match &mut self {
            Self::Prompt(_, text) => edit(text, key),
            Self::NewGame(dialog) => dialog.type_key(key),
            Self::Help { .. } | Self::Confirm(_) => false,
        };
        match keys::lookup(self.bindings(), key, |_| Use::Allowed) {
            Some(command) if !typed => self.command(command, app),
            _ => Next::Overlay(self),
        }
    }

    pub(super) fn command(self, command: Command, app: &mut App) -> Next {
        match (self, command) {
            (_, Command::Quit) => app.quit(),
            (Self::Confirm(Confirm::Draw(_)), Command::No) => app.cx.tell(&Notice::Declined),
            (_, Command::Back | Command::No) => {}
            (Self::Help { scroll }, _) => {
                let scroll = if command == Command::Step(Way::Up) {
                    scroll.saturating_sub(1)
                } else {
                    scroll + 1
                };
                return Next::Overlay(Self::Help {
                    scroll: scroll.min(app.bindings().len()),
                });
            }
            (Self::Prompt(prompt, text), _) => prompt.submit(text.trim(), app),
            (Self::Confirm(confirm), _) => confirm.accept(app),
            (Self::NewGame(dialog), _) => return dialog.command(command, &mut app.cx),
        }
        Next::Stay
    }
}

impl Prompt {
    fn submit(self, text: &str, app: &mut App) {
        match self {
            _ if text.is_empty() => {}
            Self::Goto => match cursor::typed_point(text) {
                Ok(point) => app.place(point),
                Err(notice) => app.cx.warn(&notice),
            },
            Self::SaveAs => {
                let record = Box::new(app.record());
                app.cx.run(Effect::Export {
                    name: text.to_owned(),
                    record,
                    overwrite: false,
                });
            }
        }
    }
}

impl Confirm {
    pub fn question(&self, app: &App) -> String {
        let who = |seat: &Seat| app.play.table.names(app.cx.prefs.lang)[seat.index()].clone();
        match self {
            Self::Resign(_) if !app.play.is_shared_keyboard() => app.cx.say(&Notice::AskResignYou),
            Self::Resign(seat) => app.cx.say(&Notice::AskResign { who: who(seat) }),
            Self::Draw(seat) => app.cx.say(&Notice::AskDraw { who: who(seat) }),
            Self::Overwrite { name, .. } => {
                app.cx.say(&Filing::AskOverwrite { name: name.clone() })
            }
        }
    }

    fn accept(self, app: &mut App) {
        match self {
            Self::Resign(seat) => app.play.act(Action::Resign(seat), &mut app.cx),
            Self::Draw(_) => app.play.act(Action::AgreeDraw, &mut app.cx),
            Self::Overwrite { name, record } => app.cx.run(Effect::Export {
                name,
                record,
                overwrite: true,
            }),
        }
    }
}

/// Applies a key to a line of text, and says whether it was one that edits.
pub(super) fn edit(text: &mut String, key: Key) -> bool {
    match key {
        Key::Char(c) => append(text, c.encode_utf8(&mut [0; 4])),
        Key::Backspace => drop(text.pop()),
        Key::Ctrl('u') => text.clear(),
        _ => return false,
    }
    true
}

pub(super) fn append(text: &mut String, more: &str) {
    let room = TYPING_LIMIT.saturating_sub(text.chars().count());
    text.extend(clean(more).chars().take(room));
}
