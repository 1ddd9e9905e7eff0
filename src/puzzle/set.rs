//! The embedded puzzles. New ones go at the end, so that each keeps its number.

use std::sync::LazyLock;

use super::Puzzle;

const COMPOSED: &str = include_str!("composed.txt");
const MINED: &str = include_str!("mined.txt");

impl Puzzle {
    /// It is never empty.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| lines().filter_map(Puzzle::parse).collect());
        &ALL
    }

    /// The first few, which a new player is given in order.
    pub(crate) fn starters() -> &'static [Self] {
        &Self::all()[..COMPOSED.lines().filter(is_puzzle).count()]
    }

    /// Its place in [`Puzzle::all`], from 1, if it is there.
    pub(crate) fn number(&self) -> Option<usize> {
        Some(1 + Self::all().iter().position(|other| other.id == self.id)?)
    }
}

fn is_puzzle(line: &&str) -> bool {
    !line.starts_with('#')
}

pub(super) fn lines() -> impl Iterator<Item = &'static str> {
    COMPOSED.lines().chain(MINED.lines()).filter(is_puzzle)
}
