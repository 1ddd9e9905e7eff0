//! Turns games into positions with something to learn from each.

use crate::ai::board::{Cell, CellSet, FastBoard};
use crate::ai::net::layout::{self, RECENT};
use crate::ai::score::Score;
use crate::ai::search::{Danger, Moves, evident_win};
use crate::engine::Color;
use crate::lab::games::{Record, Turn, Verdict};

/// A position's target is its own score blended with those that followed, each
/// counting this much of the one before. Later scores know more and are noisier.
const HINDSIGHT: f32 = 0.7;

/// One position as the network sees it.
pub(super) struct Sample {
    pub(super) mover: Color,
    /// The shapes of every empty point, starting with the moves that the search would list.
    pub(super) points: Vec<[u16; 4]>,
    /// For each of those moves, its place relative to the last ones.
    pub(super) offsets: Vec<[u8; RECENT]>,
    /// Which of them was best; `None` if all lose.
    pub(super) best: Option<usize>,
    /// The mover's expected result.
    pub(super) target: f32,
}

/// Replays a game on an empty board, which is left empty again.
pub(super) fn extract(record: &Record, board: &mut FastBoard, samples: &mut Vec<Sample>) {
    let cell = |index: u16| Cell::from_index(index.into());
    record
        .opening
        .iter()
        .for_each(|&stone| board.make(cell(stone)));
    for (&Turn(verdict, detour), target) in record.turns.iter().zip(targets(record)) {
        samples.extend(sample(board, verdict, target));
        if let Some((stone, verdict)) = detour {
            board.make(cell(stone));
            samples.extend(sample(
                board,
                verdict,
                Score(verdict.1.into()).winning_chance(),
            ));
            board.unmake();
        }
        board.make(verdict.cell());
    }
    while board.height() > 0 {
        board.unmake();
    }
}

fn targets(record: &Record) -> Vec<f32> {
    let black_is_next = (record.opening.len() + record.turns.len()).is_multiple_of(2);
    let mut later = if black_is_next {
        record.result
    } else {
        1.0 - record.result
    };
    let mut targets = vec![0.0; record.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let score = Score(turn.0.1.into());
        let is_decided = score.win_in().or(score.loss_in()).is_some();
        let hindsight = if is_decided { 0.0 } else { HINDSIGHT };
        later = hindsight * (1.0 - later) + (1.0 - hindsight) * score.winning_chance();
        *target = later;
    }
    targets
}

/// `None` where the search would not ask the network.
fn sample(board: &FastBoard, verdict: Verdict, target: f32) -> Option<Sample> {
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
    let is_lost = Score(verdict.1.into()).loss_in().is_some();
    Some(Sample {
        mover: board.to_move(),
        points,
        offsets: moves.iter().map(offsets).collect(),
        best: moves
            .iter()
            .position(|&cell| cell == verdict.cell())
            .filter(|_| !is_lost),
        target,
    })
}
