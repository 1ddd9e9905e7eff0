//! What a new game is made from. Flags and the new-game dialog both fill this in.

use std::time::Duration;

use super::{Controller, Player, Table, TimeControl};
use crate::ai::Level;
use crate::engine::{Game, Rules};
use crate::sanitize::clean_name;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub computer: Option<Side>,
    pub level: Level,
    pub think: Duration,
    pub threads: usize,
    pub seed: Option<u64>,
    /// A command that the player typed. It never comes from a file.
    pub brain: Option<String>,
    /// The people at this keyboard, in the order of their seats.
    pub names: [Option<String>; 2],
}

/// Which seats the computer takes, by the colour that each starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Side {
    White,
    Black,
    Both,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            clock: None,
            computer: None,
            level: Level::default(),
            think: Duration::from_secs(2),
            threads: 1,
            seed: None,
            brain: None,
            names: [None, None],
        }
    }
}

impl Setup {
    /// Seats the players at a game, which may already have moves.
    pub fn table(&self, game: Game, id: u64) -> Table {
        Table::new(game, self.players(), self.clock, id)
    }

    pub fn players(&self) -> [Player; 2] {
        let person = |index: usize| Player {
            controller: Controller::Keyboard,
            name: self.names[index].clone(),
        };
        let computer = Player {
            controller: Controller::Computer(self.level),
            name: None,
        };
        let opponent = self.brain.as_deref().map(brain_player);
        match (self.computer, opponent) {
            (None, None) => [person(0), person(1)],
            (None | Some(Side::White), opponent) => [person(0), opponent.unwrap_or(computer)],
            (Some(Side::Black), opponent) => [opponent.unwrap_or(computer), person(0)],
            (Some(Side::Both), opponent) => [computer.clone(), opponent.unwrap_or(computer)],
        }
    }

    /// Takes over a resumed game's settings, so that the next game is like it.
    pub fn follow(&mut self, table: &Table) {
        self.rules = table.game().rules();
        self.clock = table.clock().map(|clock| clock.control);
        self.computer = match table
            .players
            .each_ref()
            .map(|player| player.controller.is_machine())
        {
            [false, false] => None,
            [false, true] => Some(Side::White),
            [true, false] => Some(Side::Black),
            [true, true] => Some(Side::Both),
        };
        self.level = table
            .players
            .iter()
            .find_map(Player::level)
            .unwrap_or(self.level);
        let people = table
            .players
            .iter()
            .filter(|player| player.controller == Controller::Keyboard);
        for (name, person) in self.names.iter_mut().zip(people) {
            name.clone_from(&person.name);
        }
    }
}

/// A brain goes by the name of its program.
pub fn brain_player(command: &str) -> Player {
    let words = shlex::split(command).unwrap_or_default();
    let program = words
        .first()
        .and_then(|path| path.rsplit(['/', '\\']).next());
    let name = program.and_then(|name| clean_name(name.trim_start_matches("pbrain-")));
    Player {
        controller: Controller::Brain,
        name,
    }
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or("the levels are 1 to 8")
}

/// Seconds, with or without an `s`, or milliseconds with `ms`.
pub fn parse_think(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.parse::<f64>().ok().map(|number| number * unit);
    let seconds = seconds.filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("a time is 0.001 to 3600 seconds, like 2, 0.5 or 100ms")
}

pub fn parse_threads(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|threads| (1..=64).contains(threads))
        .ok_or("the number of threads is 1 to 64")
}
