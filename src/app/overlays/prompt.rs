//! One line of typing under the board.

use super::Overlay;
use crate::app::keys::{Binding, Controls, Key, half_width};
use crate::app::screens::Joining;
use crate::app::{Context, Next, cursor};
use crate::sanitize::clean;
use crate::text::{Caption, Linking};

/// Room for the longest list of moves, and for any path.
const TYPING_LIMIT: usize = 4096;

pub struct Prompt {
    pub wanted: Wanted,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Point,
    FileName,
    Filter,
    Code,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Submit,
    Cancel,
}

impl Prompt {
    pub const fn ask(wanted: Wanted) -> Next {
        let text = String::new();
        Next::Overlay(Overlay::Prompt(Self { wanted, text }))
    }
}

impl Controls for Prompt {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        vec![
            Binding::new("Enter", Caption::Confirm).on(Key::Enter, Command::Submit),
            Binding::new("Esc", Caption::Cancel).on(Key::Esc, Command::Cancel),
        ]
    }

    fn type_key(&mut self, key: Key, _: &mut Context) -> bool {
        edit(&mut self.text, key)
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match (command, self.wanted, self.text.trim()) {
            (Command::Submit, Wanted::Filter, words) => Next::Filter(words.to_owned()),
            (Command::Cancel, ..) | (Command::Submit, _, "") => Next::Back,
            (Command::Submit, Wanted::FileName, name) => Next::Export(name.to_owned()),
            (Command::Submit, Wanted::Code, text) => {
                match text.chars().map(half_width).collect::<String>().parse() {
                    Ok(code) => Next::Screen(Joining::new(code, cx).into()),
                    Err(_) => {
                        cx.warn(&Linking::BadCode);
                        Next::Back
                    }
                }
            }
            (Command::Submit, Wanted::Point, text) => {
                let point = cursor::typed_point(text).inspect_err(|notice| cx.warn(notice));
                point.map_or(Next::Back, Next::Place)
            }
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
