//! `gomoku puzzle`.

use std::process::ExitCode;

use super::launch;
use super::launch::Launch;
use crate::app::App;
use crate::app::screens::Puzzles;
use crate::runtime::{Services, cause, store};
use crate::text::Notice;

pub fn run(launch: Launch) -> anyhow::Result<ExitCode> {
    let mut cx = launch.full_screen_context(&Notice::PuzzlesNeedScreen)?;
    let progress = store::load_progress().map_err(|error| cause(&error));
    let puzzles = Puzzles::new(progress, &mut cx);
    launch::run(App::new(puzzles.into(), cx), Services::new())
}
