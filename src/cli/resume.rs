//! `gomoku resume`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::batch::complain;
use super::launch;
use super::launch::Launch;
use crate::app::App;
use crate::app::screens::Play;
use crate::runtime::{Services, store};
use crate::text::{Filing, Say};

pub fn run(launch: Launch) -> anyhow::Result<ExitCode> {
    let (look, (path, damaged)) = (launch.settings.look, latest_unfinished());
    for report in &damaged {
        complain(&report.say(look.lang));
    }
    let path = path.context(Filing::NothingToResume.say(look.lang))?;
    let (mut cx, mut services) = (launch.context()?, Services::new());
    let play = Play::new(Play::resumed_session(services.resume(&path)?, &mut cx), &cx);
    if let Some(report) = damaged.first().filter(|_| !look.plain) {
        cx.warn(report);
    }
    launch::run(App::new(play.into(), cx), services)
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
