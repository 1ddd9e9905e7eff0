//! A game with its players and clocks: everything that is saved, or sent to the other player.

use std::time::Instant;

use super::clock::{Clock, Times};
use super::{Controller, Player};
use crate::ai::Level;
use crate::engine::{Action, Color, Game, MoveError, Seat};
use crate::record::Record;
use crate::settings::TimeControl;

/// What a game has had besides the players' own moves. It only ever rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    #[default]
    None,
    /// An undo, a hint, a review, threat marks or a hurried computer: only a loss counts.
    Help,
    /// It began from a position, or against a brain, so nothing counts.
    HeadStart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Random; tells one game from another in storage and between logins.
    pub id: u64,
    pub players: [Player; 2],
    /// The score of these players' earlier games since the program started.
    pub earlier: Scoreboard,
    pub aid: Aid,
    game: Game,
    clock: Option<Clock>,
    /// The clocks at the start and after each action, for undo. Empty without a clock.
    times: Vec<Times>,
    /// What undo took back, latest last, with the clocks as they were after it.
    undone: Vec<(Action, Option<Times>)>,
}

impl Table {
    pub fn new(game: Game, players: [Player; 2], control: Option<TimeControl>, id: u64) -> Self {
        let times = control.map(|control| vec![[control.initial; 2]; game.actions().len() + 1]);
        let clock = control.map(|control| Clock::stopped(control, [control.initial; 2]));
        Self {
            id,
            players,
            earlier: Scoreboard::default(),
            aid: Aid::None,
            game,
            clock,
            times: times.unwrap_or_default(),
            undone: Vec::new(),
        }
    }

    /// Puts back clocks that were saved or sent. A `history` of the wrong length, as when
    /// another program has added moves, is dropped, and undo then leaves the clocks at `left`.
    pub fn restore_clock(&mut self, left: Times, history: Vec<Times>) {
        if let Some(clock) = &mut self.clock {
            clock.left = left;
            let length = self.times.len();
            self.times = if history.len() == length {
                history
            } else {
                vec![left; length]
            };
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn clock_history(&self) -> &[Times] {
        &self.times
    }

    pub fn score(&self) -> Scoreboard {
        self.earlier.with(&self.game)
    }

    /// The score for a next game of these players: this one's if they are the same two.
    pub fn score_for(&self, players: &[Player; 2]) -> Scoreboard {
        // The player's match is the same opponent, whatever its strength today.
        let who = |player: &Player| match player.level() {
            Some(level) if level.is_auto() => Controller::Computer(Level::AUTO).named(None),
            _ => player.clone(),
        };
        let [first, second] = self.players.each_ref().map(who);
        match players.each_ref().map(who) {
            seated if seated == [first.clone(), second.clone()] => self.score(),
            seated if seated == [second, first] => self.score().swapped(),
            _ => Scoreboard::default(),
        }
    }

    /// A new game of the same kind, with the seats changed.
    pub fn rematch(&self, id: u64) -> Self {
        let [first, second] = self.players.clone();
        let control = self.clock().map(|clock| clock.control);
        Self {
            earlier: self.score().swapped(),
            ..Self::new(Game::new(self.game.rules()), [second, first], control, id)
        }
    }

    /// The game for other people and programs: names and moves, and nothing private.
    pub fn record(&self, names: [String; 2]) -> Record {
        let mut record = Record::new(self.game.clone());
        record.names = names.map(Some);
        record
    }

    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        (Seat::BOTH.into_iter()).find(|&seat| self.controller(seat) == controller)
    }

    pub fn is_shared_keyboard(&self) -> bool {
        Seat::BOTH.map(|seat| self.controller(seat)) == [Controller::Keyboard; 2]
    }

    pub fn is_machines_turn(&self) -> bool {
        self.to_act().is_some_and(Controller::is_machine)
    }

    pub const fn controller(&self, seat: Seat) -> Controller {
        self.players[seat.index()].controller
    }

    /// Who is being waited for; `None` once the game is over.
    pub fn to_act(&self) -> Option<Controller> {
        self.game.seat_to_act().map(|seat| self.controller(seat))
    }

    /// The seat that the keyboard speaks for: the one to act, if two people share it.
    pub fn own_seat(&self) -> Option<Seat> {
        let seats = self.game.seat_to_act().into_iter().chain(Seat::BOTH);
        seats
            .into_iter()
            .find(|&seat| self.controller(seat) == Controller::Keyboard)
    }

    /// The colours that are played at this keyboard.
    pub fn own_colors(&self) -> Vec<Color> {
        let own = Seat::BOTH
            .into_iter()
            .filter(|&seat| self.controller(seat) == Controller::Keyboard);
        own.map(|seat| self.game.color_of(seat)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub const fn is_empty(&self) -> bool {
        self.game.board().stone_count() == 0
    }

    /// Takes an action, unless it is illegal or a foul.
    pub fn act(&mut self, action: Action) -> Result<(), MoveError> {
        let mover = self.game.seat_to_act();
        self.game.check(action)?;
        self.game.apply(action)?;
        if let Some(clock) = &mut self.clock {
            // One increment a turn, however many Swap2 stones the turn has.
            if let (Some(mover), Some(next)) = (mover, self.game.seat_to_act())
                && next != mover
            {
                clock.left[mover.index()] += clock.control.increment;
            }
            self.times.push(clock.left);
        }
        self.undone.clear();
        Ok(())
    }

    /// How many actions lead back to the last turn of a seat that `is_wanted`.
    pub fn steps_back(&self, is_wanted: impl Fn(Seat) -> bool) -> Option<usize> {
        let mut game = self.game.clone();
        let mut seats = std::iter::from_fn(|| game.undo().and(game.seat_to_act()));
        seats.position(is_wanted).map(|index| index + 1)
    }

    /// Takes back actions, and gives back the time that they took.
    pub fn undo(&mut self, steps: usize) {
        for _ in 0..steps {
            let Some(action) = self.game.undo() else {
                break;
            };
            self.undone.push((action, self.times.pop()));
        }
        self.rewind_clock();
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Repeats the last action that undo took back, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some((action, times)) = self.undone.pop() else {
            return false;
        };
        self.times.extend(times);
        self.rewind_clock();
        self.game.apply_recorded(action).is_ok()
    }

    fn rewind_clock(&mut self) {
        if let (Some(clock), Some(&times)) = (&mut self.clock, self.times.last()) {
            clock.left = times;
        }
    }

    /// Brings the clock up to `now`, and says whose time has run out.
    pub fn charge_clock(&mut self, now: Instant) -> Option<Seat> {
        let clock = self.clock.as_mut()?;
        clock.charge(now);
        clock.flagged()
    }

    /// Runs the clock of whoever is to act, or stops it.
    pub fn run_clock(&mut self, running: bool, now: Instant) {
        if let Some(clock) = &mut self.clock {
            let seat = if running {
                self.game.seat_to_act()
            } else {
                None
            };
            clock.run(seat, now);
        }
    }
}

/// Games won by each seat, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Scoreboard {
    /// This score with one more game, which counts only if it is over.
    fn with(mut self, game: &Game) -> Self {
        if let Some(outcome) = game.outcome() {
            let count = match outcome.winner {
                Some(color) => &mut self.wins[game.seat_of(color).index()],
                None => &mut self.draws,
            };
            *count = count.saturating_add(1);
        }
        self
    }

    /// The same score after the players change seats.
    pub const fn swapped(self) -> Self {
        Self {
            wins: [self.wins[1], self.wins[0]],
            draws: self.draws,
        }
    }
}
