//! A bare `gomoku`: a new game.

use std::process::ExitCode;

use clap::ArgMatches;

use super::launch::Launch;
use super::{launch, usage_error};
use crate::app::App;
use crate::app::screens::Play;
use crate::runtime::Services;
use crate::settings::{Setting, Setup, Side};

/// Someone who types a level wants to play against it, with or without `--computer`.
pub fn run(launch: Launch, typed: &ArgMatches) -> anyhow::Result<ExitCode> {
    let typed_level = typed.contains_id(Setting::Level.name());
    let mut setup = launch.settings.setup.clone();
    setup.computer = setup.computer.or(typed_level.then_some(Side::White));
    let game = setup.game().map_err(usage_error)?;
    let mut cx = launch.context()?;
    if Setup::REMEMBERED
        .iter()
        .any(|setting| typed.contains_id(setting.name()))
    {
        cx.remember(&setup);
    }
    let mut play = Play::new(Play::new_session(game, setup, None, &mut cx), &cx);
    if play.table().is_empty() && !cx.settings.look.plain {
        play.look_for_unfinished(&mut cx);
    }
    launch::run(App::new(play.into(), cx), Services::new())
}
