//! The lowest levels, which play as a newcomer does: by what catches the eye.
//!
//! A shallow search makes a poor beginner, as it never misses a three. These
//! levels do not look ahead, and overlook rows, most often those that people
//! do: diagonal, broken, or away from the last stone played.

use fastrand::Rng;

use super::board::{Axis, Cell, FastBoard, Pattern, Slot};
use crate::engine::Color;

/// How much likelier each kind of row is to be overlooked.
const IF_DIAGONAL: f32 = 1.6;
const IF_BROKEN: f32 = 2.2;
const IF_STALE: f32 = 1.5;
const IF_OWN: f32 = 0.5;
/// No row is overlooked every time, or one trick would win every game.
const MOST_BLINDNESS: f32 = 0.7;

/// How much stopping a row appeals, against making the same row oneself.
const DEFENCE: f32 = 0.7;
/// The appeal of two threats at once: above any single one short of an open four.
const FORK: f32 = 400.0;

/// What a player notices.
#[derive(Clone, Copy)]
pub(crate) struct Eye {
    /// The chance of overlooking a plain row that the opponent has just added to.
    pub(super) blindness: f32,
    /// How much of that applies to a four.
    pub(super) four_blindness: f32,
    /// The chance of seeing that one stone would make two threats.
    pub(super) sees_forks: f32,
    /// How much, as a share, the appeal of a quiet move varies at random.
    pub(super) wobble: f32,
}

/// One look at one position.
struct Glance<'a> {
    eye: Eye,
    board: &'a FastBoard,
    seed: u64,
}

impl Eye {
    /// The most appealing of `cells`.
    pub(super) fn choose(self, board: &FastBoard, cells: &[Cell], seed: u64) -> Option<Cell> {
        let glance = Glance {
            eye: self,
            board,
            seed,
        };
        let mut random = Rng::with_seed(seed);
        let rated = cells
            .iter()
            .map(|&cell| (glance.appeal(cell, &mut random), cell));
        rated
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, cell)| cell)
    }
}

impl Glance<'_> {
    fn appeal(&self, cell: Cell, random: &mut Rng) -> f32 {
        let mover = self.board.to_move();
        let own = self.worth(cell, mover, random);
        let theirs = self.worth(cell, mover.other(), random);
        own + DEFENCE * theirs + self.company(cell) * (1.0 + random.f32())
    }

    /// What the rows that are noticed would make of this point for one colour.
    fn worth(&self, cell: Cell, color: Color, random: &mut Rng) -> f32 {
        let lines = Axis::ALL.into_iter().zip(self.board.patterns(cell, color));
        let seen = lines.filter(|&(axis, line)| !self.overlooks(cell, axis, color, line));
        let mut quiet = 0.0;
        let mut urgent = 0.0;
        let mut threats = 0;
        for (_, line) in seen {
            match line {
                Pattern::Five => urgent += 100_000.0,
                Pattern::OpenFour => urgent += 5_000.0,
                Pattern::OpenThree => quiet += 40.0,
                Pattern::Four => quiet += 30.0,
                Pattern::Three | Pattern::OpenTwo => quiet += 14.0,
                Pattern::Two => quiet += 4.0,
                Pattern::OpenOne => quiet += 1.0,
                _ => {}
            }
            threats += u8::from(matches!(line, Pattern::OpenThree | Pattern::Four));
        }
        let fork = match threats {
            0 | 1 => 0.0,
            _ if random.f32() < self.eye.sees_forks => FORK,
            // Unseen, the point is worth no more than one of its threats.
            _ => -quiet / 2.0,
        };
        urgent + (quiet + fork) * (1.0 + self.eye.wobble * random.f32())
    }

    fn overlooks(&self, cell: Cell, axis: Axis, color: Color, line: Pattern) -> bool {
        let stones = match line {
            Pattern::Five => 4,
            Pattern::OpenFour | Pattern::Four => 3,
            Pattern::OpenThree | Pattern::Three => 2,
            _ => return false,
        };
        let is_own = color == self.board.to_move();
        let last = self.board.recent_move(usize::from(is_own));
        let is_fresh = last
            .and_then(|last| cell.line_to(last))
            .is_some_and(|(on, _)| on == axis);
        let is_solid = [-1, 1].into_iter().any(|way| {
            (1..=stones).all(|steps| self.board.slot(cell.step(axis, way * steps)) == color.into())
        });
        let factors = [
            (axis.is_diagonal(), IF_DIAGONAL),
            (!is_solid, IF_BROKEN),
            (!is_fresh, IF_STALE),
            (line == Pattern::Five, self.eye.four_blindness),
            (is_own, IF_OWN),
        ];
        let applying = factors
            .into_iter()
            .filter_map(|(applies, factor)| applies.then_some(factor));
        let chance = self.eye.blindness * applying.product::<f32>();
        self.inattention(cell, axis, color) < chance.min(MOST_BLINDNESS)
    }

    /// A random number for a whole line, so that a row is missed at both ends or neither.
    fn inattention(&self, cell: Cell, axis: Axis, color: Color) -> f32 {
        let (column, row) = (cell.column(), cell.row());
        let line = [row, column, column + 32 - row, column + row][axis as usize];
        let name = (line * 4 + axis as usize) * 2 + color as usize;
        Rng::with_seed(self.seed ^ (name as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
    }

    /// People play next to stones, other things being equal.
    fn company(&self, cell: Cell) -> f32 {
        let around = Axis::ALL
            .into_iter()
            .flat_map(|axis| [-1, 1].map(|way| cell.step(axis, way)));
        let stones =
            around.filter(|&next| matches!(self.board.slot(next), Slot::Black | Slot::White));
        2.0 * stones.count().min(2) as f32
    }
}
