//! Flags and subcommands.

mod brain;
mod convert;
mod judge;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "gomoku", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say who won each game
    Judge(judge::Args),
    /// Write a record in another format
    Convert(convert::Args),
    /// Prove a forced win or loss for the side to move
    Solve(solve::Args),
    /// Speak the Gomocup protocol on stdin and stdout
    Brain(brain::Args),
}

/// Runs the `gomoku` program with the arguments of this process.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Judge(args) => judge::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Brain(args) => brain::run(args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("gomoku: {error:#}");
        ExitCode::FAILURE
    })
}
