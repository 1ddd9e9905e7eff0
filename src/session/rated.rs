//! Which games count for the rating.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Aid, Controller, Table};
use crate::ai::Level;
use crate::ai::solver::{Allowance, Solver, Verdict};
use crate::engine::{Action, Seat};
use crate::rating::{RatedGame, Standing};

/// A game counts once the player has placed so many stones.
const FEWEST_STONES: usize = 3;
/// The levels are not as strong as their ratings on a smaller board, where most games are drawn.
const SHORTEST_SIDE: u8 = 15;
/// A draw counts once the board has so many stones. The computer takes an early one whenever it
/// stands worse, as White does from the start.
const REAL_GAME: usize = 50;
/// The solver's effort on a game that is being left: a few hundredths of a second.
const LOST_NODES: u64 = 30_000;
/// The levels below this do not look ahead, so against them only a win of so few moves is clear.
const FIRST_SEARCHING_LEVEL: u8 = 4;
const PLAIN_WIN: usize = 3;
/// About what the nodes take with which the levels were rated.
const TIME_TO_SEARCH: Duration = Duration::from_millis(10);
const TIME_ABOVE_LEVEL_7: Duration = Duration::from_millis(100);

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It is unfinished, or not between a person and the computer.
    NoSuchGame,
    SmallBoard,
    TooShort,
    EarlyDraw,
    Helped,
    HeadStart,
}

impl Table {
    /// The person's seat and the level, in a game of one against the other.
    pub fn against_computer(&self) -> Option<(Seat, Level)> {
        let seat = self.seat_of(Controller::Keyboard)?;
        Some((seat, self.players[seat.other().index()].level()?))
    }

    /// A computer that has too little time for its nodes is weaker than its level's rating.
    pub(super) fn note_thinking_time(&mut self, think: Duration) {
        let needed = match self.against_computer().map(|(_, level)| level.between()) {
            Some((8, _) | (7, 1..)) => TIME_ABOVE_LEVEL_7,
            Some((FIRST_SEARCHING_LEVEL.., _)) => TIME_TO_SEARCH,
            _ => Duration::ZERO,
        };
        if think < needed {
            self.aid = self.aid.max(Aid::Help);
        }
    }

    /// How a finished game went for a seat.
    pub fn standing(&self, seat: Seat) -> Option<Standing> {
        Some(match self.game().outcome()?.winner {
            None => Standing::Drawn,
            Some(color) if color == self.game().color_of(seat) => Standing::Won,
            Some(_) => Standing::Lost,
        })
    }

    pub fn rated_game(&self) -> Result<RatedGame, Unrated> {
        let (seat, level) = self.against_computer().ok_or(Unrated::NoSuchGame)?;
        let standing = self.standing(seat).ok_or(Unrated::NoSuchGame)?;
        self.check_start()?;
        if self.stones_of(seat) < FEWEST_STONES {
            Err(Unrated::TooShort)
        } else if self.aid == Aid::Help && standing != Standing::Lost {
            Err(Unrated::Helped)
        } else if standing == Standing::Drawn && self.game().board().stone_count() < REAL_GAME {
            Err(Unrated::EarlyDraw)
        } else {
            Ok(RatedGame {
                id: self.id,
                level,
                standing,
            })
        }
    }

    /// Whether the game goes on, and winning it would count.
    pub fn can_win_rating(&self) -> bool {
        self.can_lose_rating() && self.aid == Aid::None
    }

    /// Whether the computer has a proved win in a game whose loss would count.
    pub fn is_clearly_lost(&self) -> bool {
        let Some((seat, level)) = self.against_computer() else {
            return false;
        };
        if !self.can_lose_rating() || self.stones_of(seat) < FEWEST_STONES {
            return false;
        }
        let game = self.game();
        let wanted = if game.seat_to_act() == Some(seat) {
            Verdict::Loss
        } else {
            Verdict::Win
        };
        let go_on = AtomicBool::new(false);
        let mut solver = Solver::new(game.rules(), Duration::ZERO, &go_on);
        let proof = solver.try_for(&[wanted], game, Allowance::nodes(LOST_NODES));
        let is_in_sight = level.between().0 >= FIRST_SEARCHING_LEVEL || proof.moves <= PLAIN_WIN;
        proof.verdict == wanted && is_in_sight
    }

    fn can_lose_rating(&self) -> bool {
        self.against_computer().is_some() && !self.is_over() && self.check_start().is_ok()
    }

    fn check_start(&self) -> Result<(), Unrated> {
        let size = self.game().rules().size();
        if self.aid == Aid::HeadStart || self.game().rewound(0).board().stone_count() > 0 {
            Err(Unrated::HeadStart)
        } else if size.columns().min(size.rows()) < SHORTEST_SIDE {
            Err(Unrated::SmallBoard)
        } else {
            Ok(())
        }
    }

    /// How many stones a seat has placed, of either colour.
    fn stones_of(&self, seat: Seat) -> usize {
        let mut game = self.game().clone();
        let mut stones = 0;
        while let Some(action) = game.undo() {
            if matches!(action, Action::Place(_)) && game.seat_to_act() == Some(seat) {
                stones += 1;
            }
        }
        stones
    }
}
