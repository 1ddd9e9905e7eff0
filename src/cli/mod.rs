//! Flags and subcommands. Each subcommand has a file of its own.

mod bench;
mod brain;
mod convert;
mod flags;
mod games;
mod host;
mod join;
mod judge;
mod look;
mod open;
mod play;
mod puzzle;
mod resume;
mod review;
mod sitting;
mod solve;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::runtime::cause;
use judge::batch::{complain, finish};
use look::Look;

const EXAMPLES: &str = "\
Examples:
  gomoku                             two people at one keyboard
  gomoku --computer --level 5        you are Black against the computer
  gomoku --size 19 --rule renju --opening swap2 --clock 5+3
  gomoku resume                      go on with the last unfinished game
  gomoku host                        then a friend runs: gomoku join CODE
  gomoku open game.sgf               replay a record; v reviews it
  echo 'h8 i9 j8' | gomoku judge --json

In the game, ? lists the keys.";

/// Subcommands that show nothing that the flags for the look could change.
const FOR_SCRIPTS: [&str; 6] = ["judge", "convert", "solve", "brain", "bench", "completions"];

/// Five in a row for the terminal. With no command, it starts a game.
#[derive(Parser)]
#[command(name = "gomoku", bin_name = "gomoku", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    #[command(flatten)]
    look: Look,
}

#[derive(Subcommand)]
enum Command {
    /// Go on with the latest unfinished game
    Resume(resume::Args),
    /// List past games
    Games,
    /// Replay a record, or a list of moves
    Open(open::Args),
    /// Solve puzzles
    Puzzle,
    /// Start a game for a friend to join from another login
    Host(host::Args),
    /// Join or watch a hosted game
    Join(join::Args),
    /// Show where each game of a file was lost, and why
    Review(judge::batch::Batch),
    /// Say who won each game
    Judge(judge::Args),
    /// Prove a forced win or loss for the side to move
    Solve(solve::Args),
    /// Write a record in another format
    Convert(convert::Args),
    /// Speak the Gomocup protocol on stdin and stdout
    Brain(brain::Args),
    /// Time the win check, the Renju marks and the search
    Bench,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `gomoku` program with the arguments of this process.
pub fn run() -> ExitCode {
    let result = if is_named_as_brain() {
        brain::run(brain::Args::default())
    } else {
        dispatch()
    };
    result.unwrap_or_else(|error| match error.downcast::<clap::Error>() {
        Ok(usage) => usage.format(&mut Cli::command()).exit(),
        Err(error) => {
            complain(&cause(&error));
            ExitCode::FAILURE
        }
    })
}

/// Gomocup managers tell a brain by its file name, and start it with no arguments.
fn is_named_as_brain() -> bool {
    let mut args = std::env::args_os();
    let program = args.next().unwrap_or_default();
    let name = Path::new(&program).file_name().and_then(OsStr::to_str);
    name.is_some_and(|name| name.starts_with("pbrain-")) && args.next().is_none()
}

fn dispatch() -> anyhow::Result<ExitCode> {
    let matches = grammar().get_matches();
    let Cli {
        command,
        play,
        look,
    } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let Some(command) = command else {
        return play::run(play, was_typed(&matches, "level"), &look);
    };
    refuse_misplaced_flags(&matches)?;
    match command {
        Command::Resume(args) => resume::run(args, &look),
        Command::Games => games::run(&look),
        Command::Open(args) => open::run(&args, &look),
        Command::Puzzle => puzzle::run(&look),
        Command::Host(args) => host::run(&args, &look),
        Command::Join(args) => join::run(args, &look),
        Command::Review(batch) => review::run(&batch, look.lang()),
        Command::Judge(args) => judge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Brain(args) => brain::run(args),
        Command::Bench => finish(bench::run(&mut io::stdout()), false),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gomoku", &mut script);
            finish(io::stdout().write_all(&script), false)
        }
    }
}

/// The flags for the look are taken anywhere, but listed only where they matter.
fn grammar() -> clap::Command {
    let mut grammar = Cli::command();
    grammar.build();
    let hide_look = |command: clap::Command| {
        command.mut_args(|arg| {
            if arg.is_global_set() {
                arg.hide(true)
            } else {
                arg
            }
        })
    };
    grammar.mut_subcommands(|command| {
        if FOR_SCRIPTS.contains(&command.get_name()) {
            hide_look(command)
        } else {
            command
        }
    })
}

fn was_typed(matches: &ArgMatches, id: &str) -> bool {
    matches.value_source(id) == Some(ValueSource::CommandLine)
}

/// In `gomoku --size 19 judge` the size would go to no game at all, unnoticed.
fn refuse_misplaced_flags(matches: &ArgMatches) -> Result<(), clap::Error> {
    let grammar = Cli::command();
    let mut flags = grammar.get_arguments().filter(|arg| !arg.is_global_set());
    let Some(flag) = flags.find(|arg| was_typed(matches, arg.get_id().as_str())) else {
        return Ok(());
    };
    let (flag, command) = (
        flag.get_long().unwrap_or_default(),
        matches.subcommand_name().unwrap_or_default(),
    );
    Err(usage_error(format!(
        "--{flag} cannot come before '{command}': a command's flags go after it"
    )))
}

/// An error that ends the program with status 2, as clap's own do.
fn usage_error(message: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, message)
}
