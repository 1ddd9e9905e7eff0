//! `gomoku convert`: writes the games of a file in another format.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use super::batch::{OverrideArgs, complain, describe, finish};
use crate::record::{self, Record, WriteError};
use crate::runtime::records;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Move strings, SGF, PSQ or diagrams; - is standard input
    file: PathBuf,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Only this game of the file, from 1 [default: all]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Target {
    /// Holds everything
    Sgf,
    /// Piskvork's: one game, with no passes or set-up stones
    Psq,
    /// A game a line, like h8 i9 j8, with no size or rule
    Moves,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let records = records::load(&args.file, args.overrides.into())?;
    let (name, count) = (records::name(&args.file), records.len());
    let wanted = match args.game.map(NonZeroUsize::get) {
        Some(game) if game > count => anyhow::bail!("{name}: no game {game}: the last is {count}"),
        Some(game) => game..=game,
        None if args.to == Target::Psq && count > 1 => {
            anyhow::bail!("{name}: PSQ holds one game and there are {count}: pick one with --game")
        }
        None => 1..=count,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut failed = false;
    let written = wanted.into_iter().try_for_each(|game| {
        let record = &records[game - 1];
        let problem = match (&record.fault, args.to.write(record)) {
            (None, Ok(text)) => return out.write_all(text.as_bytes()),
            (None, Err(error)) => format!("{name}: game {game}: {error}"),
            (Some(fault), _) => describe(&args.file, game, fault),
        };
        failed = true;
        complain(&problem);
        Ok(())
    });
    finish(written.and_then(|()| out.flush()), failed)
}

impl Target {
    fn write(self, record: &Record) -> Result<String, WriteError> {
        match self {
            Self::Sgf => Ok(record::to_sgf(record)),
            Self::Psq => record::to_psq(record),
            Self::Moves if record::starts_empty(&record.game) => {
                Ok(record::to_moves(&record.game) + "\n")
            }
            Self::Moves => Err(WriteError::Setup),
        }
    }
}
