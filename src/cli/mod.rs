//! Flags and subcommands. Each subcommand has a file of its own.

#[cfg(unix)]
mod admin;
mod analyse;
mod arguments;
mod batch;
mod bench;
mod brain;
mod convert;
mod drill;
mod find;
mod flags;
mod games;
mod handout;
mod host;
mod join;
mod judge;
mod launch;
mod man;
mod merge;
mod play;
mod puzzle;
mod resume;
mod review;
#[cfg(unix)]
mod serve;
mod solve;
mod stats;
mod study;
#[cfg(unix)]
mod tournament;
#[cfg(unix)]
mod tournament_files;
#[cfg(unix)]
mod visit;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{FromArgMatches, Parser, Subcommand};

use crate::runtime::Access;
use crate::sanitize::{cause, clean};
use crate::settings::Settings;
use batch::{complain, finish};
use launch::Launch;

const EXAMPLES: &str = "\
Examples:
  gomoku                             two people at one keyboard
  gomoku --computer --level 5        you are Black against the computer
  gomoku --size 19 --rule renju --opening swap2 --clock 5+3
  gomoku learn                       lessons; gomoku puzzle --daily for practice
  gomoku resume                      go on with the last unfinished game
  gomoku host                        then a friend runs: gomoku join CODE
  gomoku study game.sgf              step through a record, and analyse it
  echo 'h8 i9 j8' | gomoku judge --json

In the game, arrows move, Enter places a stone, and Esc opens the menu.";

/// Five in a row for the terminal. With no command, it starts a game.
#[derive(Parser)]
#[command(name = "gomoku", bin_name = "gomoku", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go on with the latest unfinished game
    Resume,
    /// Take the course, from the first stone to Renju's traps
    Learn,
    /// Solve puzzles
    Puzzle(puzzle::Args),
    /// Start a game for a friend to join, from another account or over SSH
    Host(host::Args),
    /// Join or watch a hosted game
    Join(join::Args),
    /// Run a club, where anybody with ssh finds a game
    #[cfg(unix)]
    Serve(serve::Args),
    /// Look after a running club: its visitors, bans and tournaments
    #[cfg(unix)]
    Admin(admin::Args),
    /// Take one login to a club; only its sshd runs this
    #[cfg(unix)]
    Visit(visit::Args),
    /// Study a record or an empty board, with variations and live analysis
    #[command(visible_alias = "open")]
    Study(study::Args),
    /// Practise one side's moves in a repertoire or a library
    Drill(drill::Args),
    /// List past games
    Games,
    /// Show your rating, and your results against each level
    Stats(stats::Args),
    /// Show where each game of a file was lost, and why
    Review(review::Args),
    /// Say who won each game
    Judge(judge::Args),
    /// Prove a forced win or loss for the side to move
    Solve(solve::Args),
    /// Show the best few moves, with their chances and lines
    Analyse(analyse::Args),
    /// Show what was played from a position in some games, or by one player
    Find(find::Args),
    /// Fold games and libraries into one tree
    Merge(merge::Args),
    /// Write a record in another format, as a picture, or as a page to print
    Convert(convert::Args),
    /// Speak the Gomocup protocol on stdin and stdout
    Brain(brain::Args),
    /// Time the win check, the Renju marks and the search
    Bench,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for man to format
    Man(man::Args),
}

/// Runs the `gomoku` program with the arguments of this process.
pub fn run() -> ExitCode {
    #[cfg(unix)]
    crate::runtime::survive_size_limit();
    let result = if is_named_as_brain() {
        brain::run(brain::Args::default())
    } else {
        dispatch()
    };
    result.unwrap_or_else(|error| match error.downcast::<clap::Error>() {
        Ok(usage) => refuse(&usage),
        Err(error) => {
            complain(&cause(&error));
            ExitCode::FAILURE
        }
    })
}

/// clap quotes a bad value as it was given, and that may hold control characters.
fn refuse(usage: &clap::Error) -> ExitCode {
    if !usage.use_stderr() {
        usage.exit();
    }
    for line in usage.render().to_string().lines() {
        writeln!(io::stderr(), "{}", clean(line)).ok();
    }
    ExitCode::from(2)
}

/// Gomocup managers tell a brain by its file name, and start it with no arguments.
fn is_named_as_brain() -> bool {
    let mut args = std::env::args_os();
    let program = args.next().unwrap_or_default();
    let name = Path::new(&program).file_name().and_then(OsStr::to_str);
    name.is_some_and(|name| name.starts_with("pbrain-")) && args.next().is_none()
}

fn dispatch() -> anyhow::Result<ExitCode> {
    let (matches, grammar) = arguments::read()?;
    let given = || flags::given(&grammar, matches.subcommand().map_or(&matches, |sub| sub.1));
    let launch = || given().map(|given| Launch::new(given, Access::Owner));
    let Some(command) = Cli::from_arg_matches(&matches)?.command else {
        return play::run(launch()?, &matches);
    };
    match command {
        Command::Resume => resume::run(launch()?),
        Command::Games => games::run(launch()?),
        Command::Stats(args) => stats::run(&args, launch()?.settings.look.lang),
        Command::Study(args) => study::run(&args, launch()?),
        Command::Drill(args) => drill::run(&args, launch()?),
        Command::Learn => puzzle::learn(launch()?),
        Command::Puzzle(args) => puzzle::run(&args, launch()?),
        Command::Host(args) => host::run(&args, launch()?),
        Command::Join(args) => join::run(&args, Launch::new(given()?, Access::Guest)),
        #[cfg(unix)]
        Command::Serve(args) => serve::run(args),
        #[cfg(unix)]
        Command::Admin(args) => admin::run(args),
        #[cfg(unix)]
        Command::Visit(args) => visit::run(&args),
        Command::Review(args) => review::run(&args, Settings::layered(&[&given()?]).look.lang),
        Command::Judge(args) => judge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Find(args) => find::run(&args),
        Command::Merge(args) => merge::run(&args),
        Command::Convert(args) => convert::run(args, || Ok(launch()?.settings.look.lang)),
        Command::Brain(args) => brain::run(args),
        Command::Bench => finish(bench::run(&mut io::stdout()), false),
        Command::Man(args) => man::run(&args, arguments::grammar()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut arguments::grammar(), "gomoku", &mut script);
            finish(io::stdout().write_all(&script), false)
        }
    }
}

/// An error that ends the program with status 2, as clap's own do.
fn usage_error(message: impl std::fmt::Display) -> clap::Error {
    arguments::grammar().error(ErrorKind::ValueValidation, clean(&message.to_string()))
}
