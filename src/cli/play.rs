//! A bare `gomoku`: a new game.

use std::process::ExitCode;

use super::{launch, usage_error};
use crate::app::App;
use crate::app::screens::Play;
use crate::runtime::Services;
use crate::settings::{Settings, Side};

/// Someone who types a level wants to play against it, with or without `--computer`.
pub fn run(settings: Settings, typed_level: bool) -> anyhow::Result<ExitCode> {
    let mut setup = settings.setup.clone();
    setup.computer = setup.computer.or(typed_level.then_some(Side::White));
    let game = setup.game().map_err(usage_error)?;
    let mut cx = launch::context(settings)?;
    let mut play = Play::new(Play::new_session(game, setup, None, &mut cx));
    if play.table().is_empty() && !cx.settings.look.plain {
        play.look_for_unfinished(&mut cx);
    }
    launch::run(App::new(play.into(), cx), Services::new())
}
