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
pub(crate) enum Skill {
    /// Without looking ahead, and overlooking things.
    Glance(Eye),
    /// By a search of so many nodes, with a random bonus of up to `noise` on each move's score.
    Search { nodes: u64, noise: u16 },
    /// By a search for as long as is allowed.
    Full,
}

/// Ratings rest on levels 1 to 7, so these keep their strength when the network or the search gains.
/// `gomoku-lab calibrate` prints the lines for levels 4 to 7.
#[rustfmt::skip]
const SKILLS: [Skill; 8] = [
    Skill::Glance(Eye { blindness: 0.36, four_blindness: 0.25, sees_forks: 0.0, wobble: 1.0 }),
    Skill::Glance(Eye { blindness: 0.09, four_blindness: 0.25, sees_forks: 0.3, wobble: 0.7 }),
    Skill::Glance(Eye { blindness: 0.02, four_blindness: 0.0, sees_forks: 0.8, wobble: 0.3 }),
    Skill::Search { nodes: 1, noise: 545 },
    Skill::Search { nodes: 213, noise: 205 },
    Skill::Search { nodes: 941, noise: 80 },
    Skill::Search { nodes: 4_792, noise: 30 },
    Skill::Full,
];

/// What the strengths between levels 7 and 8 lead up to, and the top level's rating was measured with.
pub(crate) const TOP_NODES: u64 = 100_000;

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

    /// Between two levels, each number that they differ in lies between theirs.
    pub(crate) fn skill(self, seed: u64) -> Skill {
        let (below, hundredths) = self.between();
        let low = SKILLS[usize::from(below - 1)];
        if hundredths == 0 {
            return low;
        }
        let high = match SKILLS[usize::from(below)] {
            Skill::Full => Skill::Search {
                nodes: TOP_NODES,
                noise: 0,
            },
            skill => skill,
        };
        let share = f32::from(hundredths) / 100.0;
        match (low, high) {
            (Skill::Glance(low), Skill::Glance(high)) => Skill::Glance(Eye {
                blindness: linear(low.blindness, high.blindness, share),
                four_blindness: linear(low.four_blindness, high.four_blindness, share),
                sees_forks: linear(low.sees_forks, high.sees_forks, share),
                wobble: linear(low.wobble, high.wobble, share),
            }),
            (
                Skill::Search { nodes, noise },
                Skill::Search {
                    nodes: more_nodes,
                    noise: less_noise,
                },
            ) => Skill::Search {
                // It is each doubling of the nodes that is worth the same.
                nodes: linear((nodes as f32).ln(), (more_nodes as f32).ln(), share)
                    .exp()
                    .round() as u64,
                noise: linear(noise.into(), less_noise.into(), share) as u16,
            },
            // Nothing lies between a glance and a search, so it is how often it searches that grows.
            _ if fastrand::Rng::with_seed(!seed).u8(..100) < hundredths => high,
            _ => low,
        }
    }
}

fn linear(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Default for Level {
    fn default() -> Self {
        Self {
            hundredths: 300,
            is_auto: false,
        }
    }
}
