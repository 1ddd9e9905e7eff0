//! The screens. Each owns its state, and runs its own commands.

mod behaviour;
mod confirm;
mod drill;
mod finds;
mod form;
mod games;
mod help;
mod joining;
mod learn;
pub mod lobby;
pub mod menu;
mod naming;
mod notes;
pub mod play;
mod prompt;
mod proposal;
pub mod puzzles;
mod set_up;
pub mod standings;
mod stats;
pub mod study;
mod typing;

use std::ops::{Deref, DerefMut};

pub use behaviour::{Behaviour, Bookmark, Outcome, Reply};
pub use confirm::Confirm;
pub use drill::Drill;
pub use finds::{Find, Finds};
pub use form::{Form, FormKind, FormRow};
pub use games::{Games, Source};
pub use help::Help;
pub use joining::Joining;
pub use learn::{Item, Learn};
pub use lobby::Lobby;
pub use menu::Menu;
pub use naming::Naming;
pub use notes::Notes;
pub use play::Play;
pub use prompt::Prompt;
pub use puzzles::Puzzles;
pub use set_up::SetUp;
pub use standings::Standings;
pub use stats::Stats;
pub use study::Study;
pub use typing::Typing;

use super::commands::Command;
use crate::coach::Retry;
use crate::engine::Game;
use crate::settings::{Setup, Value};

/// Declares [`Screen`], which can be used as the [`Behaviour`] of whichever screen it holds.
macro_rules! screens {
    ($($name:ident),*) => {
        #[derive(Debug)]
        pub enum Screen { $($name(Box<$name>),)* }

        $(impl From<$name> for Screen {
            fn from(screen: $name) -> Self {
                Self::$name(Box::new(screen))
            }
        })*

        impl Deref for Screen {
            type Target = dyn Behaviour;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(screen) => &**screen,)* }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(screen) => &mut **screen,)* }
            }
        }
    };
}

screens!(
    Play, Study, SetUp, Learn, Puzzles, Drill, Games, Finds, Stats, Joining, Lobby, Standings,
    Naming, Menu, Form, Help, Notes, Prompt, Typing, Confirm
);

impl Screen {
    /// Whether it is about the screen under it. It then takes every key, and has no commands.
    pub const fn is_overlay(&self) -> bool {
        self.hides_panel() || matches!(self, Self::Prompt(_) | Self::Typing(_) | Self::Confirm(_))
    }

    /// Whether it is an overlay that covers the clocks.
    pub const fn hides_panel(&self) -> bool {
        matches!(
            self,
            Self::Menu(_) | Self::Form(_) | Self::Help(_) | Self::Notes(_) | Self::Naming(_)
        )
    }
}

/// What happens after a screen has had its turn.
pub enum Next {
    Stay,
    Open(Screen),
    /// Open another part of the program, in place of whatever lies over the game.
    GoTo(Screen),
    Menu,
    /// Go to the club's lobby.
    Lobby,
    /// Run a command that is not the screen's own.
    Run(Command),
    Close,
    /// Close, with an answer for the screen underneath.
    Reply(Reply),
    /// Close every screen, and play this game at this keyboard.
    NewGame(Box<Game>, Setup),
    /// The same for a game that already has its players.
    Start(Box<Play>),
    /// Play on from a position, and come back afterwards.
    PlayOn {
        game: Box<Game>,
        against_computer: bool,
    },
    /// The same against the computer, from just before an error.
    TryAgain(Box<Game>, Retry),
    Set(Value),
    Quit,
}

impl From<Outcome> for Next {
    fn from(outcome: Outcome) -> Self {
        Self::Reply(Reply::Outcome(outcome))
    }
}
