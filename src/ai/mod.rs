//! The computer player.

pub(crate) mod board;
