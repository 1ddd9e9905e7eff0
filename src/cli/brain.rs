//! `gomoku brain`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use super::batch::complain;
use crate::ai::{Level, MOST_THREADS};
use crate::runtime::brain_server::{Options, serve};
use crate::runtime::memory;
use crate::settings::{Lang, parse_level};
use crate::text::{Notice, Say};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// How well to play, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N", value_parser = parse_level)]
    level: Option<Level>,
    /// Threads to search with, at most 32, unless the manager says [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Answer the same position in the same way every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.threads.is_some_and(|count| count.get() > MOST_THREADS) {
        complain(&Notice::ThreadCap { most: MOST_THREADS }.say(Lang::English));
    }
    memory::prepare()?;
    serve(Options {
        level: args.level.unwrap_or(Level::MAX),
        threads: args.threads.map_or(1, NonZeroUsize::get),
        seed: args.seed,
    })?;
    Ok(ExitCode::SUCCESS)
}
