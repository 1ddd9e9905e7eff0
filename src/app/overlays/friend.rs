//! Playing a friend on another login: host, or join.

use super::{Prompt, Wanted};
use crate::app::keys::{Binding, Controls, Key, letter};
use crate::app::{Context, Effect, Next};
use crate::text::Caption;

pub struct Friend;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Host,
    Join,
    Cancel,
}

impl Controls for Friend {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        vec![
            letter("h", Caption::Host, Command::Host),
            letter("j", Caption::Join, Command::Join),
            Binding::new("Esc", Caption::Cancel).on(Key::Esc, Command::Cancel),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Host => cx.run(Effect::MakeCodes),
            Command::Join => return Prompt::ask(Wanted::Code),
            Command::Cancel => {}
        }
        Next::Back
    }
}
