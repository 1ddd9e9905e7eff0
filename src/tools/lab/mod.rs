//! Tools that train and measure the computer player. See `docs/computer.md`.

mod archive;
mod book;
mod calibrate;
mod duel;
mod fifths;
mod four_stones;
mod games;
mod generation;
mod levels;
mod matching;
mod openings;
mod player;
mod ratings;
mod reference;
mod selfplay;
mod swaps;
mod tally;
mod threads;
mod train;
mod tune;
mod validation;

use clap::Parser;

/// Trains and measures the computer player.
#[derive(Parser)]
#[command(name = "gomoku-lab")]
enum Command {
    /// Play games, train on them, and match the new weights against the old
    Generation(generation::Args),
    /// Write games of the computer against itself, to train on
    Selfplay(selfplay::Args),
    /// Fit the network to games
    Train(train::Args),
    /// Report a network's value error, policy agreement and dead units on the validation set
    Validate(validation::Args),
    /// Write a new validation set
    Label(validation::LabelArgs),
    /// Play two settings against each other
    Duel(duel::Args),
    /// Play two levels against each other
    Levels(levels::Args),
    /// Find the settings with which levels 4 to 7 are as strong as those of an earlier build
    Calibrate(calibrate::Args),
    /// Measure the ratings of the levels
    Ratings(ratings::Args),
    /// Compare the rating that a level earns as a person with its true one
    Matching(matching::Args),
    /// Score the computer's decisions in an opening with swaps
    Swaps(swaps::Args),
    /// Print the book of Renju's fifth moves
    Book,
    /// Check the decisions about Renju's fifth move against a far longer search
    Fifths(fifths::Args),
    /// Tune the search's numbers by SPSA
    Tune(tune::Args),
    /// Print balanced openings, one a line
    Openings(openings::Args),
}

/// Runs the `gomoku-lab` program with the arguments of this process.
pub fn run() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Generation(args) => generation::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Validate(args) => validation::run(&args),
        Command::Label(args) => validation::label(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Levels(args) => levels::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Ratings(args) => ratings::run(&args),
        Command::Matching(args) => matching::run(&args),
        Command::Swaps(args) => swaps::run(&args),
        Command::Book => book::run(),
        Command::Fifths(args) => fifths::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Openings(args) => openings::run(&args),
    }
}
