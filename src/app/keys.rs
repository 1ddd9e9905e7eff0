//! Keys, and tables of them. One table drives a screen's input, its footer and its help.

use super::{Context, Next};
use crate::text::{Caption, Notice, When};

/// A key press, after the runtime has smoothed over the differences between terminals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Way),
    ShiftArrow(Way),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Left,
    Down,
    Up,
    Right,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];
    pub const SIDEWAYS: [Self; 2] = [Self::Left, Self::Right];
    pub const UPRIGHT: [Self; 2] = [Self::Up, Self::Down];

    /// Whether it leads on in a list or a text.
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }

    pub const fn letter(self) -> Key {
        Key::Char(['h', 'j', 'k', 'l'][self as usize])
    }

    pub const fn capital(self) -> Key {
        Key::Char(['H', 'J', 'K', 'L'][self as usize])
    }
}

/// Whether a command can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// Never in this game, and left out of help.
    Never,
    /// Not at this moment. The key does nothing, or what a later row says.
    NotNow(When),
    Allowed,
    /// Allowed, and worth a place in the footer.
    Featured,
}

impl Use {
    pub const fn featured_if(condition: bool) -> Self {
        if condition {
            Self::Featured
        } else {
            Self::Allowed
        }
    }

    /// This use if the condition holds, and otherwise not now.
    pub fn when(self, when: When, condition: bool) -> Self {
        if condition {
            self
        } else {
            self.min(Self::NotNow(when))
        }
    }

    /// This use if the condition holds, and otherwise never.
    pub const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::Never }
    }
}

/// One row of a key table. Its first key and command speak for it.
#[derive(Clone)]
pub struct Binding<C> {
    shown: &'static str,
    caption: Caption,
    keys: Vec<(Key, C)>,
}

/// A row of a key table, for the footer and for help.
#[derive(Clone)]
pub struct KeyHint {
    /// The keys as help spells them. The footer shows what comes before any comma.
    pub shown: &'static str,
    pub caption: Caption,
    pub key: Key,
    pub usage: Use,
}

impl<C: Copy> Binding<C> {
    pub const fn new(shown: &'static str, caption: Caption) -> Self {
        let keys = Vec::new();
        Self {
            shown,
            caption,
            keys,
        }
    }

    pub fn on(mut self, key: Key, command: C) -> Self {
        self.keys.push((key, command));
        self
    }

    /// Another key for the last command.
    pub fn or(mut self, key: Key) -> Self {
        self.keys.extend(self.keys.last().map(|last| (key, last.1)));
        self
    }

    pub fn each(self, ways: &[Way], key: impl Fn(Way) -> Key, go: impl Fn(Way) -> C) -> Self {
        ways.iter()
            .fold(self, |row, &way| row.on(key(way), go(way)))
    }
}

/// A row for the character that `shown` starts with.
pub fn letter<C: Copy>(shown: &'static str, caption: Caption, command: C) -> Binding<C> {
    let key = Key::Char(shown.chars().next().unwrap_or(' '));
    Binding::new(shown, caption).on(key, command)
}

pub fn back<C: Copy>(command: C) -> Binding<C> {
    let row = Binding::new("Esc", Caption::Back);
    row.on(Key::Esc, command).or(Key::Backspace)
}

/// A screen or overlay that takes keys.
pub trait Controls {
    type Command: Copy;

    /// A key goes to the first row that has it and can be used now.
    fn bindings() -> Vec<Binding<Self::Command>>;

    fn run(&mut self, command: Self::Command, cx: &mut Context) -> Next;

    fn usage(&self, _command: Self::Command) -> Use {
        Use::Featured
    }

    /// Whether the line under the board outlasts the command.
    fn keeps_message(_command: Self::Command) -> bool {
        false
    }

    /// Gets each key before the table does, and says whether it was typing.
    fn type_key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    fn hints(&self) -> Vec<KeyHint> {
        let hint = |Binding {
                        shown,
                        caption,
                        keys,
                    }| {
            let &(key, command) = keys.first()?;
            let usage = self.usage(command);
            Some(KeyHint {
                shown,
                caption,
                key,
                usage,
            })
        };
        Self::bindings().into_iter().filter_map(hint).collect()
    }

    /// `None` if the key means nothing here.
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        let key = match key {
            _ if self.type_key(key, cx) => return Some(Next::Stay),
            Key::Char(c) => Key::Char(latin(half_width(c))),
            _ => key,
        };
        let bindings = Self::bindings();
        let mut rows = bindings.iter().filter_map(|row| {
            let &(_, command) = row.keys.iter().find(|(bound, _)| *bound == key)?;
            Some((row, command, self.usage(command)))
        });
        if let Some((_, command, _)) = rows.clone().find(|found| found.2 >= Use::Allowed) {
            cx.message.take_if(|_| !Self::keeps_message(command));
            return Some(self.run(command, cx));
        }
        // Enter is left out: a double press should pass unnoticed.
        let waiting = rows.find_map(|(row, _, usage)| match usage {
            Use::NotNow(when) if row.keys[0].0 != Key::Enter => Some((row.caption.clone(), when)),
            _ => None,
        });
        let (label, when) = waiting?;
        cx.warn(&Notice::NotNow { label, when });
        Some(Next::Stay)
    }
}

/// The Latin character on the same key as a Cyrillic one, in the Russian and Ukrainian layouts.
fn latin(c: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьіЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІ№бюБЮ";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmsQWERTYUIOPASDFGHJKLZXCVBNMS#,.<>";
    let mut pairs = CYRILLIC.chars().zip(LATIN.chars());
    pairs.find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

/// Chinese input methods send full-width forms of the ASCII keys.
pub fn half_width(c: char) -> char {
    match c {
        '\u{3000}' => ' ',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// Stands for the four arrow keys in `shown`; the theme says how to draw them.
pub const ARROWS: &str = "{arrows}";
/// Stands for the left and right arrow keys.
pub const SIDEWAYS: &str = "{sideways}";
/// Stands for the comma key, since a comma parts the keys that the footer shows from the rest.
pub const COMMA: &str = "{comma}";
/// Stands for the up and down arrow keys.
pub const UPRIGHT: &str = "{upright}";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::overlays::{Confirm, Form, Help, Prompt};
    use crate::app::screens::{Games, Learn, Play, Puzzles, SetUp, Study};

    fn check<T: Controls<Command: PartialEq>>() {
        let is_plain = |key: Key| !matches!(key, Key::Ctrl(_) | Key::ShiftArrow(_) | Key::BackTab);
        for Binding { shown, keys, .. } in T::bindings() {
            let has_plain_key = |wanted| {
                keys.iter()
                    .any(|&(key, command)| command == wanted && is_plain(key))
            };
            assert!(keys.iter().all(|row| has_plain_key(row.1)), "{shown}");
        }
    }

    /// PuTTY never sends some modified keys.
    #[test]
    fn every_command_has_a_plain_key() {
        let screens = [
            check::<Play>,
            check::<Study>,
            check::<Learn>,
            check::<SetUp>,
            check::<Games>,
            check::<Puzzles>,
        ];
        let overlays = [
            check::<Help>,
            check::<Form>,
            check::<Prompt>,
            check::<Confirm>,
        ];
        screens.iter().chain(&overlays).for_each(|check| check());
    }
}
