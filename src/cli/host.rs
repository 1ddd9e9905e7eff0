//! `gomoku host`.

use std::process::ExitCode;

use super::launch::Launch;
use super::{launch, usage_error};
use crate::app::App;
use crate::app::screens::Play;
use crate::engine::Seat;
use crate::runtime::{Services, net, random_codes};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Your colour in the first game
    #[arg(long, default_value = "black", ignore_case = true, value_parser = ["black", "white"])]
    color: String,
}

pub fn run(args: &Args, launch: Launch) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    let game = launch.settings.setup.game().map_err(usage_error)?;
    let mut cx = launch.context()?;
    let seat = Seat::BOTH[usize::from(args.color.eq_ignore_ascii_case("white"))];
    let session = Play::hosted_session(game, seat, random_codes()?, &mut cx);
    launch::run(
        App::new(Play::new(session, &cx).into(), cx),
        Services::new(),
    )
}
