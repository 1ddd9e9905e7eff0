//! Makes the games that the network learns from.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;

use super::archive::Archive;
use super::games;
use super::openings;
use super::player::Player;
use crate::ai::board::FastBoard;
use crate::engine::{Rule, Size};

/// Each side and rule with its share of the games. Those that people play most come up most.
const MIX: [(u8, Rule, usize); 12] = [
    (15, Rule::Freestyle, 4),
    (15, Rule::Renju, 4),
    (15, Rule::Standard, 3),
    (15, Rule::Caro, 1),
    (19, Rule::Freestyle, 1),
    (19, Rule::Renju, 1),
    (19, Rule::Standard, 1),
    (19, Rule::Caro, 1),
    (20, Rule::Freestyle, 5),
    (20, Rule::Renju, 1),
    (20, Rule::Standard, 1),
    (20, Rule::Caro, 1),
];
/// Lopsided openings are let in too, as the network has to judge such positions.
const TOLERANCE: i32 = 220;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file that games are added to
    out: PathBuf,
    #[arg(long, default_value = "")]
    player: Player,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    play(&args.out, args.player, args.games, args.seed)
}

/// Adds so many games to a file.
pub(super) fn play(out: &Path, player: Player, count: usize, seed: u64) -> Result<()> {
    let mut random = Rng::with_seed(seed);
    let mut archive = Archive::open(Some(out))?;
    let judge = Player {
        nodes: 500,
        ..player
    };
    for empty in boards()?.iter().cycle().take(count) {
        let opening = openings::balanced(empty, &judge, TOLERANCE, &mut random);
        archive.add(&games::play(&opening, &[player], true, &mut random))?;
    }
    Ok(())
}

/// An empty board for each share of the mix.
pub(super) fn boards() -> Result<Vec<FastBoard>> {
    let mut boards = Vec::new();
    for (side, rule, share) in MIX {
        let board = FastBoard::empty(Size::new(side, side)?, rule);
        boards.extend(std::iter::repeat_n(board, share));
    }
    Ok(boards)
}
