//! `gomoku resume`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::Look;
use super::batch::complain;
use super::sitting::Sitting;
use crate::app::Setup;
use crate::app::setup::parse_threads;
use crate::runtime::store;
use crate::text::{Filing, Say};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The Gomocup program to go on against; a saved game never names one
    #[arg(long, value_name = "COMMAND")]
    brain: Option<String>,
    /// Threads for level 8
    #[arg(long, value_name = "N", default_value = "1", env = "GOMOKU_THREADS", hide_env_values = true, value_parser = parse_threads)]
    threads: usize,
}

pub fn run(args: Args, look: &Look) -> anyhow::Result<ExitCode> {
    let (path, damaged) = latest_unfinished();
    for report in &damaged {
        complain(&report.say(look.lang()));
    }
    let path = path.context(Filing::NothingToResume.say(look.lang()))?;
    let mut sitting = Sitting::new(look)?;
    let saved = sitting.services.resume(&path)?;
    let mut play = sitting.blank_play(Setup {
        brain: args.brain,
        threads: args.threads,
        ..Setup::default()
    });
    play.resume(saved, &mut sitting.cx);
    if let Some(report) = damaged.first().filter(|_| !look.is_plain()) {
        sitting.cx.warn(report);
    }
    sitting.run(play)
}

/// The game, and the damaged files that are newer, one of which the player may have meant.
fn latest_unfinished() -> (Option<PathBuf>, Vec<Filing>) {
    let mut damaged = Vec::new();
    for (index, listing) in store::listings().enumerate() {
        // A hosted game with no stone yet, or whose end the guest missed, matters only until
        // something else is played.
        if listing.is_unfinished() || index == 0 && listing.is_resumable() {
            return (Some(listing.path), damaged);
        }
        damaged.extend(listing.damage());
    }
    (None, damaged)
}
