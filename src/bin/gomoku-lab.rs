//! Trains and measures the computer player.

fn main() {}
