//! The coach: proofs of forced wins, hints, threats and the review of a game.
//!
//! It does no input or output and has no sentences: its reasons are enums. Every long call takes
//! a stop flag, and returns within a few milliseconds of it being raised.

mod solve;
pub(crate) mod solver;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use solve::{Solution, Verdict, solve};
