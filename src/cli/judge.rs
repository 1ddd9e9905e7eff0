//! `gomoku judge`.

use std::process::ExitCode;

#[derive(Debug, Default, clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<ExitCode> {
    anyhow::bail!("judge is not built yet")
}
