//! `gomoku puzzle`.

use std::process::ExitCode;

use super::Look;
use super::sitting::Sitting;
use crate::app::Setup;
use crate::runtime::{cause, store};
use crate::text::Notice;

pub fn run(look: &Look) -> anyhow::Result<ExitCode> {
    let mut sitting = Sitting::on_screen(look, &Notice::PuzzlesNeedScreen)?;
    let play = sitting.blank_play(Setup::default());
    sitting.run_with(play, |app| {
        let puzzles = app.puzzles(store::load_progress().map_err(|error| cause(&error)));
        app.start_at(puzzles);
    })
}
