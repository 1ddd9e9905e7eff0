//! The levels, and what each can and cannot do.

use super::glance::Eye;

/// How well the computer plays, from 1 to 8. One that matches the player may lie in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level {
    hundredths: u16,
    is_auto: bool,
}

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

/// Ratings rest on levels 1 to 7, so a stronger network gets fewer nodes or more noise here.
#[rustfmt::skip]
const SKILLS: [Skill; 8] = [
    Skill::Glance(Eye { blindness: 0.36, four_blindness: 0.25, sees_forks: 0.0, wobble: 1.0 }),
    Skill::Glance(Eye { blindness: 0.09, four_blindness: 0.25, sees_forks: 0.3, wobble: 0.7 }),
    Skill::Glance(Eye { blindness: 0.02, four_blindness: 0.0, sees_forks: 0.8, wobble: 0.3 }),
    Skill::Search { nodes: 1, noise: 620 },
    Skill::Search { nodes: 210, noise: 205 },
    Skill::Search { nodes: 1_100, noise: 80 },
    Skill::Search { nodes: 6_000, noise: 30 },
    Skill::Full,
];

impl Level {
    pub(crate) const MAX: Self = Self {
        hundredths: 800,
        is_auto: false,
    };
    /// Stands for the player's match until a game begins, and the rating says what that is.
    pub(crate) const AUTO: Self = Self {
        hundredths: 100,
        is_auto: true,
    };

    pub(crate) fn new(number: u8) -> Option<Self> {
        let level = Self::matching(100 * u16::from(number))?;
        Some(Self {
            is_auto: false,
            ..level
        })
    }

    /// A match for the player, of a strength from 100 to 800.
    pub(crate) fn matching(hundredths: u16) -> Option<Self> {
        let is_auto = true;
        (100..=Self::MAX.hundredths)
            .contains(&hundredths)
            .then_some(Self {
                hundredths,
                is_auto,
            })
    }

    /// The eight levels, weakest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::new)
    }

    /// The nearest of the eight.
    pub(crate) const fn get(self) -> u8 {
        ((self.hundredths + 50) / 100) as u8
    }

    pub(crate) const fn hundredths(self) -> u16 {
        self.hundredths
    }

    pub(crate) const fn is_auto(self) -> bool {
        self.is_auto
    }

    /// The level at or under it, and how many hundredths of the way it is to the next.
    pub(crate) const fn between(self) -> (u8, u8) {
        ((self.hundredths / 100) as u8, (self.hundredths % 100) as u8)
    }

    /// Between two levels, each move is played as one or the other would, as `seed` falls.
    pub(super) fn skill(self, seed: u64) -> Skill {
        let (below, share) = self.between();
        let rises = fastrand::Rng::with_seed(!seed).u8(..100) < share;
        SKILLS[usize::from(below - 1 + u8::from(rises))]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self {
            hundredths: 300,
            is_auto: false,
        }
    }
}
