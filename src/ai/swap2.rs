//! Swap2: offering a position that favours neither colour, and answering an offer.

use fastrand::Rng;

use super::board::{Cell, FastBoard};
use super::net::Evaluator;
use super::score::Score;
use super::search::{HashTable, Search};
use crate::engine::Choice;

/// A lead smaller than this, about 55%, is not worth taking a colour for.
const TOO_CLOSE_TO_CALL: i32 = 40;
/// How many of the points that look most even are searched to find the one that is.
const FINALISTS: usize = 8;

/// The answer to an offer, given the score for White, who moves next.
pub(super) fn choose(white: Score, may_place_two: bool) -> Choice {
    match white.0 {
        lead if may_place_two && lead.abs() < TOO_CLOSE_TO_CALL => Choice::PlaceTwo,
        0.. => Choice::White,
        _ => Choice::Black,
    }
}

/// The stone of an offer with this number. The third and fifth end one, so they are searched for balance.
pub(super) fn offer(
    number: usize,
    search: &Search,
    board: &mut FastBoard,
    table: &mut HashTable,
) -> Option<Cell> {
    let mut random = Rng::with_seed(search.seed);
    match number {
        1 => Some(first_stone(board, &mut random)),
        3 | 5 => balancing_stone(search, board, table),
        _ => random.choice(legal_neighbours(board)),
    }
}

/// Away from the centre, where Black's extra stone is worth too much to be balanced.
fn first_stone(board: &FastBoard, random: &mut Rng) -> Cell {
    let size = board.size();
    let mut along = |side: u8| {
        let inset = random.u8(1..=4).min(side / 2);
        usize::from(if random.bool() {
            inset
        } else {
            side - 1 - inset
        })
    };
    Cell::new(along(size.columns()), along(size.rows()))
}

fn balancing_stone(search: &Search, board: &mut FastBoard, table: &mut HashTable) -> Option<Cell> {
    let mut evaluator = Evaluator::new(search.network, board.rule());
    let mut cells = legal_neighbours(board);
    cells.sort_by_cached_key(|&cell| {
        after(board, cell, |board| evaluator.value(board).abs().to_bits())
    });
    cells.truncate(FINALISTS);
    let mut waiting = cells.len() as u32 + 1;
    cells.into_iter().min_by_key(|&cell| {
        waiting -= 1;
        let limits = search.limits.share(waiting);
        after(board, cell, |board| {
            Search {
                limits,
                noise: 0,
                ..*search
            }
            .run(board, table)
            .score
            .0
            .abs()
        })
    })
}

fn legal_neighbours(board: &FastBoard) -> Vec<Cell> {
    board
        .near_stones()
        .iter()
        .filter(|&cell| !board.is_foul(cell, board.to_move()))
        .collect()
}

fn after<T>(board: &mut FastBoard, cell: Cell, look: impl FnOnce(&FastBoard) -> T) -> T {
    board.make(cell);
    let seen = look(board);
    board.unmake();
    seen
}
