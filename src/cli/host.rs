//! `gomoku host`.

use std::process::ExitCode;

use super::Look;
use super::flags::{GameFlags, NameFlag};
use super::sitting::Sitting;
use crate::app::{Controller, Link, Play, Player, Setup, Table};
use crate::protocol::code::{Code, Codes};
use crate::runtime::net;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Your colour in the first game
    #[arg(long, default_value = "black", ignore_case = true)]
    color: Side,
    #[command(flatten)]
    name: NameFlag,
    #[command(flatten)]
    game: GameFlags,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

pub fn run(args: &Args, look: &Look) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    let game = args.game.game()?;
    let mut sitting = Sitting::new(look)?;
    let host = Player {
        controller: Controller::Keyboard,
        name: args.name.get(),
    };
    let guest = Player {
        controller: Controller::Remote,
        name: None,
    };
    let players = match args.color {
        Side::Black => [host, guest],
        Side::White => [guest, host],
    };
    let table = Table::new(game, players, args.game.clock, sitting.cx.random());
    let mut play = Play::new(table, Setup::default(), Link::Local);
    let code = || getrandom::u64().map(Code::from_random);
    play.host(
        Codes {
            guest: code()?,
            watch: code()?,
            host: code()?,
        },
        false,
        &mut sitting.cx,
    );
    sitting.run(play)
}
