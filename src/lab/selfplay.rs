//! Makes the games that the network learns from.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::games::{self, Archive};
use super::openings;
use super::player::Player;
use crate::ai::board::FastBoard;
use crate::engine::{Rule, Size};

/// The rules, in the proportions in which they are played. Caro shares Standard's weights.
pub(super) const RULES: [Rule; 6] = [
    Rule::Freestyle,
    Rule::Renju,
    Rule::Freestyle,
    Rule::Standard,
    Rule::Freestyle,
    Rule::Renju,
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
    let mut random = Rng::with_seed(args.seed);
    let mut archive = Archive::open(Some(&args.out))?;
    let boards = RULES.map(|rule| FastBoard::empty(Size::default(), rule));
    let judge = Player {
        nodes: 500,
        ..args.player
    };
    for empty in boards.iter().cycle().take(args.games) {
        let opening = openings::balanced(empty, &judge, TOLERANCE, &mut random);
        archive.add(&games::play(
            &opening,
            &[args.player],
            archive.detours(),
            &mut random,
        ))?;
    }
    Ok(())
}
