//! `gomoku merge`: folds games and libraries into one tree.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};

use super::batch::{OverrideArgs, complain, finish};
use super::study;
use crate::engine::Rules;
use crate::record::{Cause, Encoding, Output, Part, SavedState, Target, UTF_8, WriteError};
use crate::study::{Mismatch, merged, rules_for_merge};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Records in any format, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true, default_value = "sgf")]
    to: Format,
    #[command(flatten)]
    overrides: OverrideArgs,
}

/// The formats that hold a tree.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// Holds everything
    Sgf,
    /// RenLib's: 15x15, with comments and labels
    Lib,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let target = match args.to {
        Format::Sgf => Target::Sgf,
        Format::Lib => Target::RenLib,
    };
    ensure!(
        target != Target::RenLib || !io::stdout().is_terminal(),
        "a RenLib library is not text: add > FILE.lib"
    );
    let games = study::collect(&args.paths, args.overrides.into())?;
    study::report_warnings(&games);
    // The tree would be our Caro, in which such a game has another result.
    let mut faults = games.games().iter().filter_map(|game| game.fault.as_ref());
    if let Some(fault) = faults.find(|fault| fault.cause == Cause::WinningOverline) {
        bail!("{fault}; add --rule caro to merge it all the same");
    }
    let rules = match rules_for_merge(&games, None) {
        Ok(rules) => rules,
        Err(Mismatch::Size(one, other)) => {
            bail!("a tree has one board, but some of these games are on {one} and some on {other}")
        }
        // A library is taken for Renju only because its format names no rule, so this is usual.
        Err(Mismatch::Rule(first, other)) => {
            complain(&format!(
                "some of these games are {}, but the tree's rule is {}, which came first; --rule names another",
                other.name(),
                first.name()
            ));
            Rules::without_opening(games.games()[0].rules.size(), first)
        }
    };
    let cut = games.games().iter().filter(|game| game.is_cut).count();
    if cut > 0 {
        complain(&format!(
            "games that are merged only up to a bad move: {cut}; `gomoku judge` lists them"
        ));
    }
    let tree = merged(&games, rules);
    let write = |encoding: &'static Encoding| -> Result<Output, WriteError> {
        let mut output = Output::new(encoding, SavedState::Dropped);
        target.write(&tree, &tree.main_line(), &mut output)?;
        Ok(output)
    };
    let mut output = write(games.encoding())?;
    // Libraries in several languages fit no one of their own encodings.
    if output.left_out.contains(&Part::Characters) {
        output = write(UTF_8)?;
    }
    if !output.left_out.is_empty() {
        let parts: Vec<_> = output.left_out.iter().map(|part| part.name()).collect();
        complain(&format!("this format leaves out: {}", parts.join(", ")));
    }
    let mut out = io::stdout().lock();
    let written = out.write_all(&output.bytes).and_then(|()| out.flush());
    finish(written, cut > 0)
}
