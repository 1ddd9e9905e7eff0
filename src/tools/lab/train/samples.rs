//! Turns games into positions with something to learn from each.

use crate::ai::board::{Cell, CellSet, FastBoard};
use crate::ai::net::layout::{self, RECENT};
use crate::ai::search::{Danger, Moves, evident_win};
use crate::engine::Color;
use crate::tools::lab::archive::{Scored, TrainingGame};

/// A position's target is its own score blended with those that followed, each
/// counting this much of the one before. Later scores know more and are noisier.
const HINDSIGHT: f32 = 0.7;
/// A runner-up this far behind the best move gets 1/e of its share of the ranking.
const SOFTNESS: f32 = 25.0;
/// A runner-up had a shorter search, so it counts as at least this far behind.
const LEAST_GAP: i32 = 10;

/// One position as the network sees it.
pub(super) struct Sample {
    pub(super) mover: Color,
    /// The shapes of every empty point, starting with the moves that the search would list.
    pub(super) points: Vec<[u16; 4]>,
    /// For each of those moves, its place relative to the last ones.
    pub(super) offsets: Vec<[u8; RECENT]>,
    /// Which of them deserve what share of the ranking; none if all lose.
    pub(super) good_moves: Vec<(usize, f32)>,
    /// The mover's expected result.
    pub(super) target: f32,
}

/// Replays a game on an empty board, which is left empty again.
pub(super) fn extract(game: &TrainingGame, board: &mut FastBoard, samples: &mut Vec<Sample>) {
    for stone in &game.opening {
        board.make(stone.0.into());
    }
    for (turn, target) in game.turns.iter().zip(targets(game)) {
        samples.extend(sample(board, turn.played, &turn.others, target));
        if let Some((stone, reply)) = turn.detour {
            board.make(stone.0.into());
            samples.extend(sample(board, reply, &[], reply.score().winning_chance()));
            board.unmake();
        }
        board.make(turn.played.cell());
    }
    while board.height() > 0 {
        board.unmake();
    }
}

fn targets(game: &TrainingGame) -> Vec<f32> {
    let black_is_next = (game.opening.len() + game.turns.len()).is_multiple_of(2);
    let mut later = if black_is_next {
        game.result
    } else {
        1.0 - game.result
    };
    let mut targets = vec![0.0; game.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&game.turns).rev() {
        let score = turn.played.score();
        let is_decided = score.win_in().or(score.loss_in()).is_some();
        let hindsight = if is_decided { 0.0 } else { HINDSIGHT };
        later = hindsight * (1.0 - later) + (1.0 - hindsight) * score.winning_chance();
        *target = later;
    }
    targets
}

/// `None` where the search would not ask the network.
fn sample(board: &FastBoard, best: Scored, others: &[Scored], target: f32) -> Option<Sample> {
    let danger = Danger::of(board);
    if danger == Danger::Four || evident_win(board).is_some() {
        return None;
    }
    let mut moves = Moves::default();
    let moves = moves.generate(board, danger);
    let mut listed = CellSet::default();
    moves.iter().for_each(|&cell| listed.insert(cell));
    let rest = board.empty_cells().filter(|&cell| !listed.contains(cell));
    let mut points = Vec::with_capacity(board.empty_points());
    points.extend(
        moves
            .iter()
            .copied()
            .chain(rest)
            .map(|cell| board.shapes(cell)),
    );
    let recent: [_; RECENT] =
        std::array::from_fn(|back| board.recent_move(back).unwrap_or_default());
    let offsets = |&cell: &Cell| recent.map(|earlier| layout::offset(cell, earlier) as u8);
    Some(Sample {
        mover: board.to_move(),
        points,
        offsets: moves.iter().map(offsets).collect(),
        good_moves: shares(moves, best, others),
        target,
    })
}

/// The searched moves by their places among `moves`, with shares that add up to one.
fn shares(moves: &[Cell], best: Scored, others: &[Scored]) -> Vec<(usize, f32)> {
    let place = |scored: Scored| moves.iter().position(|&cell| cell == scored.cell());
    let Some(first) = place(best).filter(|_| best.score().loss_in().is_none()) else {
        return Vec::new();
    };
    let runners_up = others.iter().filter_map(|&other| {
        let gap = (best.score().0 - other.score().0).max(LEAST_GAP) as f32;
        Some((place(other)?, (-(gap / SOFTNESS).min(20.0)).exp()))
    });
    let mut shares: Vec<_> = std::iter::once((first, 1.0)).chain(runners_up).collect();
    let total: f32 = shares.iter().map(|(_, share)| share).sum();
    shares.iter_mut().for_each(|(_, share)| *share /= total);
    shares
}
