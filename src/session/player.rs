//! Who sits at a game.

use crate::ai::Level;
use crate::sanitize::clean_name;
use crate::settings::{Setup, Side};

/// Who answers for a seat. Whoever it is, the answer goes through [`Table::act`](super::Table::act).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keyboard,
    Computer(Level),
    Brain,
    Remote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub controller: Controller,
    pub name: Option<String>,
}

impl Controller {
    pub const fn is_machine(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Brain)
    }

    pub const fn named(self, name: Option<String>) -> Player {
        Player {
            controller: self,
            name,
        }
    }
}

impl Player {
    /// The two players of a local game, by seat.
    pub fn pair(setup: &Setup) -> [Self; 2] {
        let [first, second] = setup
            .names
            .clone()
            .map(|name| Controller::Keyboard.named(name));
        let computer = Controller::Computer(setup.level).named(None);
        match setup.computer {
            None if setup.brain.is_none() => [first, second],
            None | Some(Side::White) => [first, Self::machine(setup)],
            Some(Side::Black) => [Self::machine(setup), first],
            Some(Side::Both) => [computer, Self::machine(setup)],
        }
    }

    /// The brain, which goes by the name of its program, or else the computer.
    pub fn machine(setup: &Setup) -> Self {
        let Some(command) = &setup.brain else {
            return Controller::Computer(setup.level).named(None);
        };
        let words = shlex::split(command).unwrap_or_default();
        let program = words
            .first()
            .and_then(|path| path.rsplit(['/', '\\']).next());
        let name = program.and_then(|name| clean_name(name.trim_start_matches("pbrain-")));
        Controller::Brain.named(name)
    }

    pub const fn level(&self) -> Option<Level> {
        match self.controller {
            Controller::Computer(level) => Some(level),
            _ => None,
        }
    }
}
