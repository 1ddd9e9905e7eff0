//! One line of typing under the board.

use super::Overlay;
use crate::app::keys::{Binding, Controls, Key, Use, Way, half_width};
use crate::app::screens::Joining;
use crate::app::screens::study::ToStudy;
use crate::app::{Context, Next, cursor};
use crate::engine::{Action, Point};
use crate::sanitize::clean;
use crate::text::{Caption, Linking};

/// Room for the longest list of moves, and for any path.
const TYPING_LIMIT: usize = 4096;

pub struct Prompt {
    pub wanted: Wanted,
    /// The text on each side of the caret.
    pub before: String,
    pub after: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Point,
    /// How many fifth moves are to be offered.
    Number,
    FileName {
        /// Whether no name at all stands for the file that was opened.
        own: bool,
    },
    Filter,
    Pick,
    Code,
    Comment,
    Label(Point),
    Opening,
    Collection,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Submit,
    NewLine,
    Cancel,
}

impl Prompt {
    pub const fn new(wanted: Wanted, before: String) -> Self {
        Self {
            wanted,
            before,
            after: String::new(),
        }
    }

    pub const fn ask(wanted: Wanted) -> Next {
        Self::offer(wanted, String::new())
    }

    /// Asks for changes to a text.
    pub const fn offer(wanted: Wanted, text: String) -> Next {
        Next::Overlay(Overlay::Prompt(Self::new(wanted, text)))
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.wanted != Wanted::Comment {
            return append(&mut self.before, text);
        }
        // A terminal sends the ends of pasted lines as Enter.
        let text = text.replace("\r\n", "\n");
        let lines: Vec<_> = text.split(['\n', '\r']).map(clean).collect();
        self.before += &lines.join("\n");
    }

    fn submit(&self, cx: &mut Context) -> Next {
        let whole = format!("{}{}", self.before, self.after);
        let text = whole.trim().to_owned();
        match self.wanted {
            Wanted::Filter | Wanted::Pick => Next::Filter(text),
            Wanted::Comment => Next::Tell(ToStudy::Comment(whole)),
            Wanted::Label(_) => Next::Tell(ToStudy::Label(text)),
            Wanted::Collection => Next::Tell(ToStudy::Explore(text)),
            Wanted::FileName { own } if own || !text.is_empty() => Next::Export(text),
            Wanted::FileName { .. } => Next::Back,
            _ if text.is_empty() => Next::Back,
            Wanted::Number => Next::Act(Action::Declare(
                text.chars()
                    .map(half_width)
                    .collect::<String>()
                    .parse()
                    .unwrap_or(0),
            )),
            Wanted::Opening => Next::Tell(ToStudy::Opening(text)),
            Wanted::Code => match text.chars().map(half_width).collect::<String>().parse() {
                Ok(code) => Next::Screen(Joining::new(code, cx).into()),
                Err(_) => {
                    cx.warn(&Linking::BadCode);
                    Next::Back
                }
            },
            Wanted::Point => cursor::typed_point(&text)
                .inspect_err(|notice| cx.warn(notice))
                .map_or(Next::Back, Next::Place),
        }
    }
}

impl Controls for Prompt {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        vec![
            Binding::new("Enter", Caption::Confirm).on(Key::Enter, Command::Submit),
            Binding::new("Tab", Caption::NewLine).on(Key::Tab, Command::NewLine),
            Binding::new("Esc", Caption::Cancel).on(Key::Esc, Command::Cancel),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        Use::Featured.only_if(command != Command::NewLine || self.wanted == Wanted::Comment)
    }

    fn type_key(&mut self, key: Key, _: &mut Context) -> bool {
        let Self { before, after, .. } = self;
        match key {
            Key::Arrow(Way::Left) => before.pop().into_iter().for_each(|c| after.insert(0, c)),
            Key::Arrow(Way::Right) => before.extend((!after.is_empty()).then(|| after.remove(0))),
            Key::Home => after.insert_str(0, &std::mem::take(before)),
            Key::End => before.push_str(&std::mem::take(after)),
            _ => return edit(before, key),
        }
        true
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Submit => self.submit(cx),
            Command::Cancel => Next::Back,
            Command::NewLine => {
                self.before.push('\n');
                Next::Stay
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
