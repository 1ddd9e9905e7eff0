//! Mines puzzles from self-play.

fn main() {}
