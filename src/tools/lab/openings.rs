//! Random openings that favour neither side much.

use anyhow::Result;
use fastrand::Rng;

use super::player::Player;
use crate::ai::board::{Cell, FastBoard};
use crate::ai::net::Evaluator;
use crate::ai::score::SCALE;
use crate::ai::search::Danger;
use crate::engine::{Point, Rule, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Who judges the balance
    #[arg(long, default_value = "nodes=200000")]
    player: Player,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The most that either side leads by in a match's opening: about 60%.
pub(super) const EVEN: i32 = 80;

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let empty = FastBoard::empty(args.size, args.rule);
    for _ in 0..args.count {
        let board = balanced(&empty, &args.player, EVEN, &mut random);
        let stones = points(&board);
        println!(
            "{}",
            stones.map(|point| point.to_string()).collect::<String>()
        );
    }
    Ok(())
}

/// The stones in the order in which they were played.
pub(super) fn points(board: &FastBoard) -> impl Iterator<Item = Point> {
    let backs = (0..board.height()).rev();
    backs.filter_map(|back| board.recent_move(back)?.point())
}

/// A few stones whose score is within `tolerance` of even, first by the network and then by
/// search. The tolerance grows with each failure, so that even an untrained network gets one.
pub(super) fn balanced(
    empty: &FastBoard,
    judge: &Player,
    mut tolerance: i32,
    random: &mut Rng,
) -> FastBoard {
    let mut evaluator = Evaluator::new(judge.network, empty.rule());
    let mut table = judge.new_table();
    let mut board = empty.clone();
    loop {
        scatter(&mut board, random);
        if Danger::of(&board) == Danger::None
            && (evaluator.value(&board) * SCALE).abs() as i32 <= tolerance
            && judge.search(&board, &mut table, 0).score.0.abs() <= tolerance
        {
            return board;
        }
        tolerance += i32::from(random.u8(..8) == 0);
        while board.height() > 0 {
            board.unmake();
        }
    }
}

/// Drops stones around a random point, which is more often near the middle than the edge.
fn scatter(board: &mut FastBoard, random: &mut Rng) {
    let size = board.size();
    let mut bell = |side: u8| i32::from(random.u8(..side) + random.u8(..=side)) / 2;
    let (column, row) = (bell(size.columns()), bell(size.rows()));
    let spread = random.i32(2..=5);
    for _ in 0..random.usize(2..=9) {
        let mut near = |middle: i32| middle + random.i32(-spread..=spread);
        let cell = Cell::from(size.nearest(near(column), near(row)));
        if board.is_empty(cell) && !board.is_foul(cell, board.to_move()) {
            board.make(cell);
        }
    }
}
