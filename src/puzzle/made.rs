//! Puzzles that are made from a player's own positions and games.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::file::{ProgressError, lines_after};
use super::{Id, Kind, Puzzle, Theme};
use crate::ai::solver::{Allowance, Solver, Verdict};
use crate::coach::{Label, Review};
use crate::engine::{Color, Game, Move};

/// A longer win is not one that a player should have seen.
const LONGEST_MISSED: usize = 7;
const HEADING: &str = "gomoku missed wins";

/// Wins that the player missed in their own games, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Missed(pub(crate) Vec<Puzzle>);

impl Puzzle {
    /// Fours are easier to read than threes, because each has one reply.
    pub(crate) const fn grade_of_win(moves: usize, by_fours: bool) -> u8 {
        match (moves, by_fours) {
            (..=2, _) => 1,
            (3, _) => 2,
            (4, true) => 3,
            (4, false) | (5..=6, true) => 4,
            (5, false) | (7..=8, true) => 5,
            (6, false) | (_, true) => 6,
            (7..=8, false) => 7,
            _ => 8,
        }
    }

    fn of_win(game: Game, solution: Vec<Move>) -> Self {
        let moves = solution.len().div_ceil(2);
        let mut puzzle = Self {
            id: Id::of(&game),
            kind: Kind::Win { moves },
            grade: 1,
            game,
            solution,
        };
        puzzle.grade = Self::grade_of_win(moves, puzzle.theme() == Theme::Fours);
        puzzle
    }

    /// The win for the side to move, if one is proved in time. Of a game that is already won, it
    /// is the last few moves.
    pub(crate) fn of_position(game: &Game, time: Duration) -> Option<Self> {
        let game = game.on_the_board().without_opening();
        let go_on = AtomicBool::new(false);
        let mut solver = Solver::new(game.rules(), time, &go_on);
        let (backs, share): (&[usize], _) = if game.outcome().is_some() {
            (&[7, 5, 3], time / 3)
        } else {
            (&[0], time)
        };
        backs.iter().find_map(|&back| {
            let start = game.rewound(game.actions().len().checked_sub(back)?);
            let proof =
                solver.try_for(&[Verdict::Win], &start, Allowance::UNLIMITED.at_most(share));
            (!proof.line.is_empty()).then(|| Self::of_win(start, proof.line))
        })
    }

    /// The proved wins that a side let go.
    pub(crate) fn missed_in(game: &Game, review: &Review, color: Color) -> Vec<Self> {
        // A puzzle is stored as moves from an empty board.
        if !game.starts_empty() {
            return Vec::new();
        }
        let errors = review
            .moves
            .iter()
            .filter(|step| step.color == color && step.label.is_some_and(Label::is_error));
        let wins = errors.filter(|step| {
            step.better
                .and_then(|better| better.wins_in)
                .is_some_and(|moves| moves <= LONGEST_MISSED)
        });
        wins.map(|step| Self::of_win(game.rewound(step.actions_before), step.better_line.clone()))
            .collect()
    }
}

impl Missed {
    pub(crate) fn add(&mut self, puzzles: &[Puzzle]) {
        for puzzle in puzzles {
            if self.0.iter().all(|known| known.id != puzzle.id) {
                self.0.push(puzzle.clone());
            }
        }
    }
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} 1")?;
        for puzzle in &self.0 {
            writeln!(f, "{puzzle}")?;
        }
        Ok(())
    }
}

impl FromStr for Missed {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        let puzzles = lines_after(HEADING, 1, text)?
            .map(|(number, line)| Puzzle::parse(line).ok_or(ProgressError::Damaged(number)));
        puzzles.collect::<Result<_, _>>().map(Self)
    }
}
