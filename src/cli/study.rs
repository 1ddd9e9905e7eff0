//! `gomoku study` and `gomoku open`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;

use super::batch::{OverrideArgs, complain};
use super::launch::{self, Launch};
use crate::app::screens::Study;
use crate::engine::{Game, Rules};
use crate::record::{Overrides, ReadError, Record};
use crate::runtime::records;
use crate::study::{Collection, Document, Filter};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A record in any format, or the moves themselves, like "h8 i9 j8". A folder or several files open the explorer
    #[arg(value_name = "FILE")]
    words: Vec<PathBuf>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

pub fn run(args: &Args, launch: Launch) -> anyhow::Result<ExitCode> {
    let (overrides, setup) = (Overrides::from(args.overrides), &launch.settings.setup);
    let empty = |rules: Rules| {
        let rules = Rules::without_opening(
            overrides.size.unwrap_or(rules.size()),
            overrides.rule.unwrap_or(rules.rule()),
        );
        Document::of_record(&Record::new(Game::new(rules)))
    };
    let mut explored = None;
    let document = match (&args.words[..], typed_moves(&args.words, overrides)) {
        ([], _) => empty(Rules::without_opening(setup.size, setup.rule)),
        (_, Some(document)) => document,
        ([file], _) if !file.is_dir() => {
            let games = collect(&args.words, overrides)?;
            Document::new(Arc::new(games)).context(ReadError::Empty)?
        }
        (paths, _) => {
            let games = explored.insert(Arc::new(collect(paths, overrides)?));
            let sizes = Filter::default().sizes(games);
            let &(commonest, _) = sizes.first().context(ReadError::Empty)?;
            let mut rules = games.games().iter().map(|game| game.rules);
            empty(
                rules
                    .find(|rules| rules.size() == commonest)
                    .unwrap_or_default(),
            )
        }
    };
    let mut program = launch.prepare()?;
    let cx = &mut program.cx;
    let mut study = Study::new(document, cx);
    if let Some(games) = explored {
        study.explore(games, cx);
    }
    launch::run(study, program)
}

/// Reads files and folders, and counts the games on a terminal while that takes long.
pub fn collect(paths: &[PathBuf], overrides: Overrides) -> anyhow::Result<Collection> {
    let mut shown = 0;
    let games = records::collect(paths, overrides, &mut |count| {
        if io::stderr().is_terminal() {
            let line = format!("Reading... {count} games");
            shown = line.len();
            write!(io::stderr(), "\r{line}").ok();
        }
        true
    });
    if shown > 0 {
        write!(io::stderr(), "\r{:shown$}\r", "").ok();
    }
    games
}

/// Says on standard error what could not be read, or not surely.
pub fn report_warnings(games: &Collection) {
    for warning in &games.warnings {
        complain(&warning.to_string());
    }
}

/// The words are moves, or a link, if they name no file and start as moves do.
fn typed_moves(words: &[PathBuf], overrides: Overrides) -> Option<Document> {
    let text = words
        .iter()
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    let is_ending = |end: &std::ffi::OsStr| {
        end.len() == 3 && end.to_string_lossy().chars().all(char::is_alphabetic)
    };
    let looks_like_a_file =
        |word: &PathBuf| word.exists() || word.extension().is_some_and(is_ending);
    let is_link = text.contains("://");
    let games = Collection::read(text.as_bytes(), overrides)
        .ok()
        .filter(|games| is_link || games.has_stones() && !words.iter().any(looks_like_a_file))?;
    Document::new(Arc::new(games))
}
