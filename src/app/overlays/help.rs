//! The help page, as far as it has state: how far it is scrolled.

use crate::app::cursor::{self, Motion};
use crate::app::keys::{self, Binding, Controls, Key, Way, letter};
use crate::app::{Context, Next};
use crate::text::Caption;

pub struct Help {
    /// From 0 to `steps`. It matters only if the page does not fit.
    pub scroll: usize,
    pub steps: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Scroll(Way),
    Close,
    Quit,
}

impl Help {
    pub const fn new(steps: usize) -> Self {
        Self { scroll: 0, steps }
    }
}

impl Controls for Help {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let back = keys::back(Command::Close).or(Key::Enter);
        vec![
            cursor::steps("{upright}", Caption::Scroll, &Way::UPRIGHT, Command::Scroll),
            back.or(Key::Char(' ')).or(Key::Char('?')),
            letter("q, Ctrl-C", Caption::Quit, Command::Quit),
        ]
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Next {
        match command {
            Command::Scroll(way) => {
                self.scroll = Motion::Step(way).along(self.scroll, 1, self.steps)
            }
            Command::Close => return Next::Back,
            Command::Quit => return Next::Quit,
        }
        Next::Stay
    }
}
