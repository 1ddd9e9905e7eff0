//! `gomoku host`.

use std::process::ExitCode;

use super::{flags, launch, usage_error};
use crate::app::App;
use crate::app::screens::Play;
use crate::protocol::code::{Code, Codes};
use crate::runtime::{Services, net};
use crate::session::{Controller, Session, Table};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Your colour in the first game
    #[arg(long, default_value = "black", ignore_case = true, value_parser = ["black", "white"])]
    color: String,
}

pub fn run(args: &Args, settings: Settings) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    let game = settings.setup.game().map_err(usage_error)?;
    let host = Controller::Keyboard.named(flags::name_or_account(&settings));
    let mut players = [host, Controller::Remote.named(None)];
    players.rotate_left(args.color.eq_ignore_ascii_case("white").into());
    let mut cx = launch::context(settings)?;
    let table = Table::new(game, players, cx.settings.setup.clock, cx.random());
    let code = || getrandom::u64().map(Code::from_random);
    let codes = Codes {
        guest: code()?,
        watch: code()?,
        host: code()?,
    };
    let session = Session::host(table, codes, &cx.settings.setup, getrandom::u64()?);
    launch::run(App::new(Play::new(session).into(), cx), Services::new())
}
