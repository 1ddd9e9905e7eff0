//! Turns games into positions with something to learn from each.

use crate::ai::board::{Cell, CellSet, FastBoard};
use crate::ai::net::layout::{self, RECENT};
use crate::ai::search::{Danger, Moves, evident_win};
use crate::engine::{Color, Rule, Size};
use crate::tools::lab::archive::{Scored, TrainingGame};

/// A position's target is its own score blended with those that followed, each
/// counting this much of the one before. Later scores know more and are noisier.
const TD_LAMBDA: f32 = 0.7;

/// An empty point and its four lines.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    pub(super) shapes: [u16; 4],
}

/// One position as the network sees it.
pub(super) struct Sample {
    pub(super) mover: Color,
    /// The moves that the search would list, then the other points that a stone has changed.
    pub(super) spots: Vec<Spot>,
    pub(super) stones: Vec<Cell>,
    /// For each of those moves, its place relative to the last ones.
    pub(super) offsets: Vec<[u8; RECENT]>,
    /// Which of them is best, unless all lose.
    pub(super) best: Option<usize>,
    /// The mover's expected result.
    pub(super) target: f32,
}

/// The positions of one size and rule.
pub(super) struct Group {
    board: FastBoard,
    /// Every point of the empty board.
    pub(super) on_empty_board: Vec<Spot>,
    pub(super) samples: Vec<Sample>,
}

impl Group {
    pub(super) fn new(size: Size, rule: Rule) -> Self {
        let board = FastBoard::empty(size, rule);
        Self {
            on_empty_board: board.empty_cells().map(|cell| spot(&board, cell)).collect(),
            board,
            samples: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.board.size()
    }

    pub(super) fn rule(&self) -> Rule {
        self.board.rule()
    }

    /// Replays a game on the board, which is left empty again.
    pub(super) fn add(&mut self, game: &TrainingGame) {
        for stone in &game.opening {
            self.board.make(stone.0.into());
        }
        for (turn, target) in game.turns.iter().zip(targets(game)) {
            self.samples.extend(self.sample(turn.played, target));
            if let Some((stone, reply)) = turn.detour {
                self.board.make(stone.0.into());
                self.samples
                    .extend(self.sample(reply, reply.score().winning_chance()));
                self.board.unmake();
            }
            self.board.make(turn.played.cell());
        }
        while self.board.height() > 0 {
            self.board.unmake();
        }
    }

    /// `None` where the search would not ask the network.
    fn sample(&self, best: Scored, target: f32) -> Option<Sample> {
        let board = &self.board;
        let danger = Danger::of(&self.board);
        if danger == Danger::Four || evident_win(board).is_some() {
            return None;
        }
        let mut moves = Moves::default();
        let moves = moves.generate(board, danger);
        let mut listed = CellSet::default();
        for &cell in moves {
            listed.insert(cell);
        }
        let mut spots = Vec::with_capacity(board.empty_points());
        spots.extend(moves.iter().map(|&cell| spot(board, cell)));
        let mut stones = Vec::with_capacity(board.height());
        for &Spot { cell, shapes } in &self.on_empty_board {
            if !board.is_empty(cell) {
                stones.push(cell);
            } else if !listed.contains(cell) && board.shapes(cell) != shapes {
                spots.push(spot(board, cell));
            }
        }
        let recent: [_; RECENT] =
            std::array::from_fn(|back| board.recent_move(back).unwrap_or_default());
        let offsets = |&cell: &Cell| recent.map(|earlier| layout::offset(cell, earlier) as u8);
        Some(Sample {
            mover: board.to_move(),
            spots,
            stones,
            offsets: moves.iter().map(offsets).collect(),
            best: (moves.iter().position(|&cell| cell == best.cell()))
                .filter(|_| best.score().loss_in().is_none()),
            target,
        })
    }
}

fn spot(board: &FastBoard, cell: Cell) -> Spot {
    Spot {
        cell,
        shapes: board.shapes(cell),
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
        let lambda = if is_decided { 0.0 } else { TD_LAMBDA };
        later = lambda * (1.0 - later) + (1.0 - lambda) * score.winning_chance();
        *target = later;
    }
    targets
}
