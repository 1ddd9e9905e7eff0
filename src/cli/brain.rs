//! `gomoku brain`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use crate::ai::Level;
use crate::runtime::brain_server::{Options, serve};
use crate::settings::parse_level;

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// How well to play, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N", value_parser = parse_level)]
    level: Option<Level>,
    /// Threads to search with, unless the manager says [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Answer the same position in the same way every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    serve(Options {
        level: args.level.unwrap_or(Level::MAX),
        threads: args.threads.map_or(1, NonZeroUsize::get),
        seed: args.seed,
    })?;
    Ok(ExitCode::SUCCESS)
}
