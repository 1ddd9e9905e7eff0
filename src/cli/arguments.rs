//! Reads the command line, and then the environment variables that the command has a use for.

use std::env;
use std::ffi::OsString;

use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory};

use super::{Cli, usage_error};
use crate::engine::Point;

/// Subcommands that show nothing that the flags for the look could change.
const FOR_SCRIPTS: [&str; 6] = ["judge", "convert", "solve", "brain", "bench", "completions"];

pub fn read() -> Result<ArgMatches, clap::Error> {
    let words = keep_passes(env::args_os().collect());
    let Ok(typed) = with_variables(|_| false, false).try_get_matches_from(&words) else {
        // Help, the version or a mistake, each of which clap prints.
        return Ok(for_help().get_matches_from(&words));
    };
    refuse_misplaced_flags(&typed)?;
    let mut grammar = match typed.subcommand_name() {
        None => with_variables(|_| true, false),
        Some(name) if FOR_SCRIPTS.contains(&name) => return Ok(typed),
        Some(_) => with_variables(Arg::is_global_set, true),
    };
    grammar
        .try_get_matches_from_mut(&words)
        .map_err(|error| blame_variable(&error))
}

pub fn was_typed(matches: &ArgMatches, id: &str) -> bool {
    matches.value_source(id) == Some(ValueSource::CommandLine)
}

/// The grammar with only some flags' variables, and never one that is empty.
fn with_variables(at_top: fn(&Arg) -> bool, in_subcommands: bool) -> Command {
    let filter = |arg: Arg, is_wanted: bool| {
        let is_set = arg
            .get_env()
            .and_then(env::var_os)
            .is_some_and(|value| !value.is_empty());
        if is_wanted && is_set {
            arg
        } else {
            arg.env(None)
        }
    };
    let top = Cli::command().mut_args(|arg| {
        let is_wanted = at_top(&arg);
        filter(arg, is_wanted)
    });
    top.mut_subcommands(|command| command.mut_args(|arg| filter(arg, in_subcommands)))
}

/// The command line was sound, so the error is a variable's. Each is named after its flag.
fn blame_variable(error: &clap::Error) -> clap::Error {
    let flag = error
        .get(ContextKind::InvalidArg)
        .map(ToString::to_string)
        .unwrap_or_default();
    let name = flag
        .trim_start_matches('-')
        .split(' ')
        .next()
        .unwrap_or_default();
    let variable = format!("GOMOKU_{}", name.to_uppercase().replace('-', "_"));
    let message = error.to_string().replace(&flag, &variable);
    let cause = message.split("\n\n").next().unwrap_or_default();
    usage_error(cause.trim_start_matches("error: "))
}

/// The flags for the look are taken anywhere, but listed only where they matter.
fn for_help() -> Command {
    let mut grammar = Cli::command();
    grammar.build();
    let hide_look = |arg: Arg| {
        if arg.is_global_set() {
            arg.hide(true)
        } else {
            arg
        }
    };
    grammar.mut_subcommands(|command| {
        if FOR_SCRIPTS.contains(&command.get_name()) {
            command.mut_args(hide_look)
        } else {
            command
        }
    })
}

/// In `gomoku open h8 -- i9` the dashes are a pass, which clap would drop as the end of the flags.
fn keep_passes(words: Vec<OsString>) -> Vec<OsString> {
    let ends_in_move = |word: &OsString| {
        word.to_str()
            .is_some_and(|word| word.ends_with(" --") || word.parse::<Point>().is_ok())
    };
    let mut kept: Vec<OsString> = Vec::new();
    for word in words {
        let is_opening = kept.iter().any(|word| word == "open");
        match kept.last_mut() {
            Some(last) if is_opening && word == "--" && ends_in_move(last) => last.push(" --"),
            _ => kept.push(word),
        }
    }
    kept
}

/// In `gomoku --size 19 judge` the size would go to no game at all, unnoticed.
fn refuse_misplaced_flags(matches: &ArgMatches) -> Result<(), clap::Error> {
    let grammar = Cli::command();
    let mut flags = grammar.get_arguments().filter(|arg| !arg.is_global_set());
    let flag = flags.find(|arg| was_typed(matches, arg.get_id().as_str()));
    match flag.and_then(Arg::get_long).zip(matches.subcommand_name()) {
        Some((flag, command)) => Err(usage_error(format!(
            "--{flag} cannot come before '{command}': a command's flags go after it"
        ))),
        None => Ok(()),
    }
}
