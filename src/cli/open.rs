//! `gomoku open`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::batch::OverrideArgs;
use super::launch;
use super::launch::Launch;
use crate::app::{App, Opened};
use crate::record::Overrides;
use crate::runtime::{Services, records};
use crate::text::Notice;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// SGF, PSQ, move strings or a diagram; or the moves themselves, like "h8 i9 j8"
    #[arg(value_name = "FILE", required = true)]
    words: Vec<PathBuf>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

pub fn run(args: &Args, launch: Launch) -> anyhow::Result<ExitCode> {
    let opened = read(&args.words, args.overrides.into())?;
    let cx = launch.full_screen_context(&Notice::ReplayNeedsScreen)?;
    launch::run(App::opening(opened, cx), Services::new())
}

/// The words are moves if they name no file and start as moves do.
fn read(words: &[PathBuf], overrides: Overrides) -> anyhow::Result<Opened> {
    let text = words
        .iter()
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    let looks_like_a_file = |word: &PathBuf| {
        word.exists()
            || word.extension().is_some_and(|end| {
                end.len() == 3 && end.to_string_lossy().chars().all(char::is_alphabetic)
            })
    };
    if !words.iter().any(looks_like_a_file)
        && let Some(opened) = Opened::from_text(&text, overrides)
    {
        return Ok(opened);
    }
    ensure!(
        words.len() == 1,
        "open takes one file, or one list of moves"
    );
    Ok(Opened {
        file: Some(records::name(&words[0])),
        records: records::load(&words[0], overrides)?,
    })
}
