//! Named commands. One [`table`] gives the keys, the menu, the footer, the help, the words of the
//! line-by-line game, and the manual's list.

mod spec;
mod table;

use strum::IntoEnumIterator;

pub use spec::{Argument, Group, Place};
pub use table::Command;

use super::keys::Key;
use crate::engine::Choice;
use crate::settings::Lang;
use crate::text::{Say, When};

/// Whether a command can be run now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// It never applies here, and is left out everywhere.
    Absent,
    /// It is dimmed, with this reason.
    Only(When),
    Available,
    /// It heads the menu and, if it has a key, is in the footer.
    Suggested,
}

impl Availability {
    pub const fn suggested_if(condition: bool) -> Self {
        if condition {
            Self::Suggested
        } else {
            Self::Available
        }
    }

    /// Dims a command that could otherwise be run, unless the condition holds.
    pub const fn only(self, when: When, condition: bool) -> Self {
        if self.can_run() && !condition {
            Self::Only(when)
        } else {
            self
        }
    }

    pub const fn present_if(self, condition: bool) -> Self {
        if condition { self } else { Self::Absent }
    }

    pub const fn can_run(self) -> bool {
        matches!(self, Self::Available | Self::Suggested)
    }
}

impl Command {
    /// In the order of the table.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// The command that makes a choice in an opening.
    pub const fn of_choice(choice: Choice) -> Self {
        match choice {
            Choice::Black => Self::TakeBlack,
            Choice::White => Self::TakeWhite,
            Choice::PlaceTwo => Self::PlaceTwo,
            Choice::OfferTen => Self::OfferTen,
        }
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    pub const fn key(self) -> Option<Key> {
        self.spec().key
    }

    /// Whether this is its name, or another word for it.
    pub fn is_called(self, word: &str) -> bool {
        self.name() == word || self.spec().aliases.contains(&word)
    }

    /// Its name with its argument, like `save FILE`.
    pub fn usage(self) -> String {
        match self.spec().argument {
            Some(argument) => format!("{} {}", self.name(), argument.name),
            None => self.name().to_owned(),
        }
    }
}

impl Say for Command {
    fn say(&self, lang: Lang) -> String {
        self.spec().label.say(lang)
    }
}
