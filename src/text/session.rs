//! Players, and why a session or a brain refused.

use super::{Linking, Notice, Say, Word};
use crate::engine::Seat;
use crate::protocol::manager::BrainError;
use crate::session::{Controller, Player, Refusal};
use crate::settings::Lang;

/// What to call two players, by seat.
pub fn names(players: &[Player; 2], lang: Lang) -> [String; 2] {
    let is_person = |player: &&Player| player.controller == Controller::Keyboard;
    let people = players.iter().filter(is_person).count();
    Seat::BOTH.map(|seat| {
        let (player, number) = (&players[seat.index()], seat.index() + 1);
        let role = match player.controller {
            Controller::Keyboard if people == 1 => Word::You,
            Controller::Computer(level) if level.is_auto() => Word::ComputerMatch,
            Controller::Computer(level) => Word::Computer { level: level.get() },
            Controller::Brain => Word::Brain,
            Controller::Remote if people == 1 => Word::Friend,
            Controller::Keyboard | Controller::Remote => Word::Player { number },
        };
        player.name.clone().unwrap_or_else(|| role.say(lang))
    })
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(error) => error.say(lang),
            Self::Paused => Notice::WhilePaused.say(lang),
            Self::NotYourTurn => Notice::NotYourTurn.say(lang),
            Self::NotConnected => Linking::NotConnected.say(lang),
            Self::NothingToUndo => Notice::NothingToUndo.say(lang),
            Self::NothingToRedo => Notice::NothingToRedo.say(lang),
            Self::Declined => Notice::Declined.say(lang),
        }
    }
}

impl Say for BrainError {
    fn say(&self, lang: Lang) -> String {
        match self.clone() {
            Self::Missing(cause) => Notice::BrainMissing { cause },
            Self::Refused(cause) => Notice::BrainRefused { cause },
            Self::Ended => Notice::BrainEnded,
            Self::Silent(time) => Notice::BrainSilent {
                seconds: time.as_secs_f64().round() as u32,
            },
            Self::OffBoard(x, y) => Notice::BrainOffBoard {
                pair: format!("{x},{y}"),
            },
            Self::Flooded => Notice::BrainFlooded,
        }
        .say(lang)
    }
}
