//! What opens over a screen and takes its keys. Any [`Next`] but `Stay` closes it.

mod confirm;
mod form;
mod friend;
mod help;
mod notes;
mod prompt;

pub use confirm::Confirm;
pub use form::{Form, FormKind};
pub use friend::Friend;
pub use help::Help;
pub use notes::Notes;
pub use prompt::{Prompt, Wanted};

use super::keys::{Controls, Key, KeyHint};
use super::{Context, Next};

pub enum Overlay {
    Help(Help),
    Notes(Notes),
    Prompt(Prompt),
    Confirm(Confirm),
    Friend(Friend),
    Form(Box<Form>),
}

impl Overlay {
    pub fn hints(&self) -> Vec<KeyHint> {
        match self {
            Self::Help(help) | Self::Notes(Notes { page: help, .. }) => help.hints(),
            Self::Prompt(prompt) => prompt.hints(),
            Self::Confirm(confirm) => confirm.hints(),
            Self::Friend(friend) => friend.hints(),
            Self::Form(dialog) => dialog.hints(),
        }
    }

    pub(super) fn press(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        match self {
            Self::Help(help) | Self::Notes(Notes { page: help, .. }) => help.press(key, cx),
            Self::Prompt(prompt) => prompt.press(key, cx),
            Self::Confirm(confirm) => confirm.press(key, cx),
            Self::Friend(friend) => friend.press(key, cx),
            Self::Form(dialog) => dialog.press(key, cx),
        }
    }

    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        match self {
            Self::Prompt(prompt) => prompt.paste(text),
            Self::Form(dialog) => dialog.paste(text, cx),
            Self::Help(_) | Self::Notes(_) | Self::Confirm(_) | Self::Friend(_) => {}
        }
    }

    pub(super) const fn fills_screen(&self) -> bool {
        matches!(self, Self::Help(_) | Self::Notes(_) | Self::Form(_))
    }

    pub(super) const fn would_end_game(&self) -> bool {
        matches!(self, Self::Confirm(confirm) if confirm.would_end_game())
    }
}
