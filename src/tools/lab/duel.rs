//! A match between two settings, to decide whether a change stays.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::archive::Archive;
use super::games;
use super::openings;
use super::player::Player;
use super::tally::Tally;
use crate::ai::board::FastBoard;
use crate::engine::{Rule, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The side whose score is shown, like nodes=5000,weights=new.bin,razor_base=60
    challenger: Player,
    holder: Player,
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t)]
    size: Size,
    /// Openings, each played with both colours
    #[arg(long, default_value_t = 200)]
    pairs: usize,
    /// Stop once the challenger has shown a gain of this many Elo, or of none
    #[arg(long)]
    sprt: Option<f64>,
    /// Add the games to this file, to train on
    #[arg(long)]
    out: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut archive = Archive::open(args.out.as_deref())?;
    let empty = FastBoard::empty(args.size, args.rule);
    let mut tally = Tally::default();
    for _ in 0..args.pairs {
        let players = [args.challenger, args.holder];
        tally.add(play_pair(&empty, players, &mut archive, &mut random)?);
        if let Some(passed) = args.sprt.and_then(|gain| tally.shows_gain(gain)) {
            println!("The SPRT has {}.", if passed { "passed" } else { "failed" });
            break;
        }
    }
    println!("{tally}");
    Ok(())
}

/// Plays a new opening with both colours, and gives the first player's results.
pub(super) fn play_pair(
    empty: &FastBoard,
    [first, second]: [Player; 2],
    archive: &mut Archive,
    random: &mut Rng,
) -> Result<[f32; 2]> {
    let judge = Player {
        nodes: 1_000,
        network: second.network,
        ..Player::default()
    };
    let opening = openings::balanced(empty, &judge, openings::EVEN, random);
    let records = [[first, second], [second, first]]
        .map(|players| games::play(&opening, &players, archive.keeps_games(), random));
    for record in &records {
        archive.add(record)?;
    }
    Ok([records[0].result, 1.0 - records[1].result])
}
