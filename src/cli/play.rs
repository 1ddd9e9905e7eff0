//! A bare `gomoku`: a new game.

use std::process::ExitCode;
use std::time::Duration;

use super::flags::GameFlags;
use super::sitting::Sitting;
use super::{Look, usage_error};
use crate::ai::Level;
use crate::app::setup::{parse_level, parse_think, parse_threads};
use crate::app::{Play, Setup, Side};
use crate::sanitize::clean_name;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Your name; give it twice for two people at one keyboard
    #[arg(
        long,
        env = "GOMOKU_NAME",
        hide_env_values = true,
        help_heading = "Players"
    )]
    name: Vec<String>,
    /// Play the computer, which takes White unless you say
    #[arg(long, value_name = "SIDE", num_args = 0..=1, default_missing_value = "white", ignore_case = true, help_heading = "Players")]
    computer: Option<Side>,
    /// The computer's level, from 1 (beginner) to 8 (full strength)
    #[arg(long, value_name = "N", default_value = "3", env = "GOMOKU_LEVEL", hide_env_values = true, value_parser = parse_level, help_heading = "Players")]
    level: Level,
    /// Seconds a move at level 8 or for a brain, like 2, 0.5 or 100ms
    #[arg(long, value_name = "TIME", default_value = "2", env = "GOMOKU_THINK", hide_env_values = true, value_parser = parse_think, help_heading = "Players")]
    think: Duration,
    /// Threads for level 8
    #[arg(long, value_name = "N", default_value = "1", env = "GOMOKU_THREADS", hide_env_values = true, value_parser = parse_threads, help_heading = "Players")]
    threads: usize,
    /// Make the computer repeat a game
    #[arg(long, value_name = "N", help_heading = "Players")]
    seed: Option<u64>,
    /// Play a Gomocup program instead of the computer
    #[arg(long, value_name = "COMMAND", help_heading = "Players")]
    brain: Option<String>,
}

/// Someone who types a level wants to play against it, with or without `--computer`.
pub fn run(args: Args, typed_level: bool, look: &Look) -> anyhow::Result<ExitCode> {
    if args.name.len() > 2 {
        return Err(usage_error("--name can be given twice at most").into());
    }
    let game = args.game.game()?;
    let setup = Setup {
        rules: game.rules(),
        clock: args.game.clock,
        computer: args.computer.or(typed_level.then_some(Side::White)),
        level: args.level,
        think: args.think,
        threads: args.threads,
        seed: args.seed,
        brain: args.brain,
        names: [0, 1].map(|index| clean_name(args.name.get(index)?)),
    };
    let mut sitting = Sitting::new(look)?;
    let mut play = Play::start(game, setup, &mut sitting.cx);
    if play.table.is_empty() && !look.is_plain() {
        play.look_for_unfinished(&mut sitting.cx);
    }
    sitting.run(play)
}
