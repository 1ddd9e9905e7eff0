//! Turns crossterm's events into ours, and mends sequences that a slow link split after their Esc.
//!
//! crossterm reports an Esc that ends a packet as the Esc key, and the rest as letters.

use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::app::Event;
use crate::app::keys::{Key, Way};
use crate::runtime::Input;

/// How long an Esc is held back in case more follows.
const ESC_PATIENCE: Duration = Duration::from_millis(120);
/// How long the rest of a sequence or a paste may take.
const SEQUENCE_PATIENCE: Duration = Duration::from_secs(2);
const SEQUENCE_LIMIT: usize = 32;
const PASTE_END: &str = "\x1b[201~";

#[derive(Default)]
pub struct Mender {
    state: State,
}

#[derive(Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// An LF now is the second half of the same Enter.
    AfterReturn,
    /// An Esc is being held back.
    Esc,
    /// The Esc has been passed on, but a late `[` would still continue it.
    AfterEsc,
    /// What has followed the Esc so far.
    Sequence(String),
    Paste(String),
}

impl Mender {
    /// How long to wait for the next event before calling `time_out`.
    pub const fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Idle | State::AfterReturn | State::AfterEsc => None,
            State::Esc => Some(ESC_PATIENCE),
            State::Sequence(_) | State::Paste(_) => Some(SEQUENCE_PATIENCE),
        }
    }

    pub fn time_out(&mut self) -> Vec<Input> {
        if std::mem::take(&mut self.state) != State::Esc {
            return Vec::new();
        }
        self.state = State::AfterEsc;
        vec![pressed(Key::Esc)]
    }

    pub fn feed(&mut self, event: event::Event) -> Vec<Input> {
        match event {
            event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
            // An Esc and a key in one packet look like Alt with that key, which nothing is bound to.
            event::Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
                [Some(Key::Esc), translate(key)]
                    .into_iter()
                    .flatten()
                    .map(pressed)
                    .collect()
            }
            event::Event::Key(key) => translate(key).map_or_else(Vec::new, |key| self.press(key)),
            event::Event::Paste(text) => vec![Input::Event(Event::Paste(text))],
            event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                vec![Input::Click(mouse.column, mouse.row)]
            }
            // On Unix the signal thread reports these.
            event::Event::Resize(..) if !cfg!(unix) => vec![Input::Repaint],
            _ => Vec::new(),
        }
    }

    fn press(&mut self, key: Key) -> Vec<Input> {
        let state = std::mem::take(&mut self.state);
        let held = (state == State::Esc).then(|| pressed(Key::Esc));
        let input = match (state, key) {
            (State::Paste(text), _) => self.continue_paste(text, key),
            (State::Esc, Key::Char(c @ ('[' | 'O'))) | (State::AfterEsc, Key::Char(c @ '[')) => {
                self.state = State::Sequence(c.into());
                return Vec::new();
            }
            (State::Sequence(text), Key::Char(c)) => self.continue_sequence(text, c),
            (State::AfterReturn, Key::Ctrl('j')) => None,
            (_, Key::Esc) => self.wait_in(State::Esc),
            (_, Key::Enter) => self.wait_in(State::AfterReturn).or(Some(pressed(key))),
            (_, Key::Ctrl('j')) => Some(pressed(Key::Enter)),
            (_, Key::Ctrl('h')) => Some(pressed(Key::Backspace)),
            (_, Key::Ctrl('l')) => Some(Input::Repaint),
            (_, key) => Some(pressed(key)),
        };
        held.into_iter().chain(input).collect()
    }

    fn wait_in(&mut self, state: State) -> Option<Input> {
        self.state = state;
        None
    }

    fn continue_sequence(&mut self, mut text: String, c: char) -> Option<Input> {
        text.push(c);
        match text.as_str() {
            "[200~" => self.wait_in(State::Paste(String::new())),
            _ if ('@'..='~').contains(&c) || text.len() > SEQUENCE_LIMIT => read_sequence(&text),
            _ => self.wait_in(State::Sequence(text)),
        }
    }

    /// crossterm drops the end marker if it comes whole, so such a paste ends by `time_out`,
    /// unread. What matters is that none of it is taken for keys.
    fn continue_paste(&mut self, mut text: String, key: Key) -> Option<Input> {
        text.push(match key {
            Key::Char(c) => c,
            Key::Esc => '\x1b',
            _ => '\n',
        });
        match text.strip_suffix(PASTE_END) {
            Some(pasted) => Some(Input::Event(Event::Paste(pasted.to_owned()))),
            None => self.wait_in(State::Paste(text)),
        }
    }
}

const fn pressed(key: Key) -> Input {
    Input::Event(Event::Key(key))
}

/// The meaning of what followed an Esc. Any other sequence is dropped whole.
fn read_sequence(text: &str) -> Option<Input> {
    if let Some(click) = text
        .strip_prefix("[<0;")
        .and_then(|rest| rest.strip_suffix('M'))
    {
        let (column, row) = click.split_once(';')?;
        let from_zero = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
        return Some(Input::Click(from_zero(column)?, from_zero(row)?));
    }
    let way = |letter: &str| match letter {
        "A" => Some(Way::Up),
        "B" => Some(Way::Down),
        "C" => Some(Way::Right),
        "D" => Some(Way::Left),
        _ => None,
    };
    Some(pressed(match text.get(1..)? {
        "H" | "1~" | "7~" => Key::Home,
        "F" | "4~" | "8~" => Key::End,
        "5~" => Key::PageUp,
        "6~" => Key::PageDown,
        "Z" => Key::BackTab,
        rest => match rest.strip_prefix("1;2") {
            Some(letter) => Key::ShiftArrow(way(letter)?),
            None => Key::Arrow(way(rest)?),
        },
    }))
}

fn translate(key: KeyEvent) -> Option<Key> {
    let arrow = if key.modifiers.contains(KeyModifiers::SHIFT) {
        Key::ShiftArrow
    } else {
        Key::Arrow
    };
    Some(match key.code {
        // Ctrl with Alt is how Windows reports AltGr, which types a plain character.
        KeyCode::Char(c) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
            Key::Ctrl(c)
        }
        KeyCode::Char(c) if cfg!(unix) && key.modifiers.contains(KeyModifiers::CONTROL) => {
            Key::Ctrl(c)
        }
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => arrow(Way::Left),
        KeyCode::Down => arrow(Way::Down),
        KeyCode::Up => arrow(Way::Up),
        KeyCode::Right => arrow(Way::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds one event a character, as crossterm does when every byte comes alone.
    /// `…` stands for a silence longer than the mender's patience.
    fn mended(bytes: &str) -> String {
        let mut mender = Mender::default();
        let inputs = bytes.chars().flat_map(|c| {
            let key = match c {
                '…' => return mender.time_out(),
                '\x1b' => KeyCode::Esc.into(),
                '\r' => KeyCode::Enter.into(),
                '\x01'..='\x1a' => KeyEvent::new(
                    KeyCode::Char((c as u8 + b'a' - 1).into()),
                    KeyModifiers::CONTROL,
                ),
                _ => KeyCode::Char(c).into(),
            };
            mender.feed(event::Event::Key(key))
        });
        let shown = inputs.map(|input| match input {
            Input::Event(Event::Key(key)) => format!("{key:?}"),
            other => format!("{other:?}"),
        });
        shown.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn split_sequences_are_mended() {
        assert_eq!(
            mended("\x1b[C\x1bOA\x1b[1;2D\x1b[5~"),
            "Arrow(Right) Arrow(Up) ShiftArrow(Left) PageUp"
        );
        assert_eq!(mended("\x1b[<0;5;3M\x1b[<0;5;3m"), "Click(4, 2)");
        assert_eq!(mended("\x1b…[C"), "Esc Arrow(Right)");
        assert_eq!(mended("\x1b[97;5uq"), "Char('q')");
    }

    #[test]
    fn a_lone_esc_is_still_esc() {
        assert_eq!(mended("\x1b…\x1bq\x1b\x1b…"), "Esc Esc Char('q') Esc Esc");
    }

    #[test]
    fn a_split_paste_fires_no_keys() {
        assert_eq!(
            mended("\x1b[200~qu\x1b[201~n"),
            "Event(Paste(\"qu\")) Char('n')"
        );
        assert_eq!(mended("\x1b[200~qu\r…n"), "Char('n')");
    }

    #[test]
    fn control_keys_are_not_cursor_keys() {
        assert_eq!(
            mended("\x08\n\r\n\x0b\x0c"),
            "Backspace Enter Enter Ctrl('k') Repaint"
        );
    }

    #[test]
    fn releases_are_ignored() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert!(
            Mender::default()
                .feed(event::Event::Key(release))
                .is_empty()
        );
    }
}
