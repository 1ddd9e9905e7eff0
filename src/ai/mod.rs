//! The computer player. `docs/computer.md` says how it works.
//!
//! [`Computer`] is the way in. It picks an [action](act) by [`level`]: the lowest play
//! at a [`glance`], and the rest [`search`] a [`board`] of patterns that a small
//! [`net`] judges. The [`solver`] proves wins, for the top level and for the coach.

mod act;
mod analysis;
mod analyst;
mod balance;
mod bench;
pub(crate) mod board;
pub(crate) mod book;
mod clock;
mod computer;
mod glance;
mod level;
pub(crate) mod net;
mod opening;
mod prefetch;
mod proved_win;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod solver;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use act::{MOST_THREADS, Request};
pub(crate) use analysis::{Analysis, Limit};
pub(crate) use bench::{Bench, bench};
pub(crate) use clock::TimeLeft;
pub(crate) use computer::Computer;
pub(crate) use level::Level;
pub(crate) use opening::{Aim, Decision, awaits_decision};
pub(crate) use score::Score;
#[cfg(feature = "tools")]
pub(crate) use {
    level::{Skill, TOP_NODES},
    opening::distinct_points,
};
