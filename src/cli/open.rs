//! `gomoku open`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::Look;
use super::batch::OverrideArgs;
use super::sitting::Sitting;
use crate::app::{Opened, Setup};
use crate::record::{self, Overrides};
use crate::runtime::records;
use crate::text::Notice;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// SGF, PSQ, move strings or a diagram; or the moves themselves, like "h8 i9 j8"
    #[arg(value_name = "FILE", required = true)]
    words: Vec<PathBuf>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

pub fn run(args: &Args, look: &Look) -> anyhow::Result<ExitCode> {
    let opened = read(&args.words, args.overrides.into())?;
    let mut sitting = Sitting::on_screen(look, &Notice::ReplayNeedsScreen)?;
    let play = sitting.blank_play(Setup::default());
    sitting.run_with(play, |app| app.start_with_records(opened))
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
        && let Ok(records) = record::read(text.as_bytes(), overrides)
        && records
            .iter()
            .any(|record| record.game.board().stone_count() > 0)
    {
        return Ok(Opened {
            file: None,
            records,
        });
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
