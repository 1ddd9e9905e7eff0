//! The levels, and what each can and cannot do.

use super::glance::Eye;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Skill {
    /// Without looking ahead, and overlooking things.
    Glance(Eye),
    /// By a search of so many nodes, with a random bonus of up to `noise` on each move's score.
    Search { nodes: u64, noise: u16 },
    /// By a search for as long as is allowed.
    Full,
}

impl Level {
    pub(crate) const MAX: Self = Self(8);

    pub(crate) const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    pub(super) const fn skill(self) -> Skill {
        match self.0 {
            1 => Skill::Glance(Eye {
                blindness: 0.36,
                four_blindness: 0.25,
                sees_forks: 0.0,
                wobble: 1.0,
            }),
            2 => Skill::Glance(Eye {
                blindness: 0.09,
                four_blindness: 0.25,
                sees_forks: 0.3,
                wobble: 0.7,
            }),
            3 => Skill::Glance(Eye {
                blindness: 0.02,
                four_blindness: 0.0,
                sees_forks: 0.8,
                wobble: 0.3,
            }),
            4 => Skill::Search {
                nodes: 1,
                noise: 500,
            },
            5 => Skill::Search {
                nodes: 300,
                noise: 200,
            },
            6 => Skill::Search {
                nodes: 2_000,
                noise: 80,
            },
            7 => Skill::Search {
                nodes: 16_000,
                noise: 30,
            },
            _ => Skill::Full,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}
