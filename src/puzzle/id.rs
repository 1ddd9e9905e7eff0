//! A name for a puzzle that depends on nothing but its position.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::Day;
use crate::engine::{Color, Game};

/// A hash of the rule, the stones and the side to move, the same for every mirror and rotation.
/// Saved progress holds these, so the way that they are made must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(u64);

impl Id {
    /// Stands for having solved that day's puzzle, whichever it was.
    pub(super) fn of_day(Day(day): Day) -> Self {
        Self(day.into())
    }

    pub(crate) fn of(game: &Game) -> Self {
        let stones = (0..8).map(|symmetry| stones(game, symmetry)).min();
        let mover = game.color_to_move().map_or("", Color::name);
        let heading = format!("{} {} {mover}", game.rules().size(), game.rules().rule());
        Self(fnv(heading
            .bytes()
            .chain(stones.into_iter().flatten().flatten())))
    }
}

/// Each stone's column, row and colour after one of the eight symmetries, in order.
fn stones(game: &Game, symmetry: u8) -> Vec<[u8; 3]> {
    let size = game.rules().size();
    let flip = |bit: u8, at: u8, side: u8| {
        if symmetry & bit == 0 {
            at
        } else {
            side - 1 - at
        }
    };
    let mut stones = Vec::new();
    for (point, color) in game.board().stones() {
        let (x, y) = (
            flip(1, point.column(), size.columns()),
            flip(2, point.row(), size.rows()),
        );
        let color = u8::from(color == Color::White);
        stones.push(if symmetry & 4 == 0 {
            [x, y, color]
        } else {
            [y, x, color]
        });
    }
    stones.sort_unstable();
    stones
}

/// 64-bit FNV-1a. The standard library's hash may change between releases.
fn fnv(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
