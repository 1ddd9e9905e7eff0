//! Tunes all the search's numbers at once by SPSA.
//!
//! Each round nudges every number up or down at random, plays that setting
//! against its opposite, and moves a little towards the winner.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::archive::Archive;
use super::duel::play_pair;
use super::player::Player;
use super::selfplay;

const REPORT_INTERVAL: usize = 250;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to start
    #[arg(default_value = "")]
    player: Player,
    #[arg(long, default_value_t = 5000)]
    pairs: usize,
    /// The steps moved when one side wins both games, at first; it falls to a third
    #[arg(long, default_value_t = 0.06)]
    rate: f32,
    /// Add the games to this file, to train on
    #[arg(long)]
    out: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut archive = Archive::open(args.out.as_deref())?;
    let boards = selfplay::boards()?;
    let mut player = args.player;
    for (round, empty) in (1..=args.pairs).zip(boards.iter().cycle()) {
        let count = player.params.fields().len();
        let signs: Vec<f32> = (0..count)
            .map(|_| if random.bool() { 1.0 } else { -1.0 })
            .collect();
        let rivals = [1.0, -1.0].map(|steps| nudged(player, &signs, steps));
        let [first, second] = play_pair(empty, rivals, &mut archive, &mut random)?;
        let rate = args.rate / (1.0 + 2.0 * round as f32 / args.pairs as f32);
        player = nudged(player, &signs, rate * (first + second - 1.0));
        if round % REPORT_INTERVAL == 0 || round == args.pairs {
            let fields = player.params.fields().into_iter();
            let settings: Vec<_> = fields
                .map(|(name, value, _)| format!("{name}={value:.3}"))
                .collect();
            println!("{}", settings.join(","));
        }
    }
    Ok(())
}

fn nudged(mut player: Player, signs: &[f32], steps: f32) -> Player {
    for ((_, value, step), sign) in player.params.fields().into_iter().zip(signs) {
        *value += steps * sign * step;
    }
    player
}
