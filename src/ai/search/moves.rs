//! Which moves are worth trying, and in what order.

use std::f32::consts::LOG2_E;

use crate::ai::board::{Axis, Cell, CellSet, FastBoard, Pattern, Threat};
use crate::ai::net::Evaluator;
use crate::engine::{Color, Rule};

/// Keys are scanned so many at a time, which compiles to vector code.
const LANES: usize = 8;
/// Added to a logit to make its key, so that all keys have about the same precision.
const LIFT: f32 = 96.0;
const INDEX_BITS: u32 = 1023;
/// The key of padding and of moves that have been handed out.
const GONE: f32 = f32::MIN;

/// What the opponent threatens, which decides the moves that make sense.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Danger {
    None,
    /// An open three, or anything else that becomes an unstoppable four.
    Three,
    Four,
}

impl Danger {
    pub(crate) fn of(board: &FastBoard) -> Self {
        let opponent = board.to_move().other();
        if board.count(opponent, Threat::Five) > 0 {
            Self::Four
        } else if board.find(opponent, Threat::OpenFour).is_some() {
            Self::Three
        } else {
            Self::None
        }
    }
}

/// The moves of one position, handed out likeliest first.
#[derive(Default)]
pub(crate) struct Moves {
    cells: Vec<Cell>,
    /// Each move's lifted logit with its index in the low bits, padded to whole vectors.
    keys: Vec<f32>,
    /// The log-sum-exp of the logits, which turns one into a log probability.
    total: f32,
}

impl Moves {
    /// Lists the moves that do not lose at once, for a mover who cannot make five.
    /// Fouls are left in.
    pub(crate) fn generate(&mut self, board: &FastBoard, danger: Danger) -> &[Cell] {
        let mover = board.to_move();
        let cells = &mut self.cells;
        cells.clear();
        match danger {
            Danger::Four => four_blocks(board, |cell| cells.push(cell)),
            Danger::Three => {
                board.blocks(mover.other(), Threat::OpenFour, |cell| cells.push(cell));
                cells.retain(|&cell| board.threat(cell, mover) < Threat::Four);
                for threat in Threat::FOURS {
                    if board.count(mover, threat) > 0 {
                        cells.extend(board.cells(mover, threat).iter());
                    }
                }
            }
            Danger::None => board.near_stones().add_to(cells),
        }
        cells
    }

    /// Lists fewer moves than [`Moves::generate`] does when nothing is threatened. Ranking takes a
    /// quarter of a search's time, and a shallow search would not try the others.
    pub(super) fn generate_close(&mut self, board: &FastBoard) {
        self.cells.clear();
        board.close_to_stones().add_to(&mut self.cells);
    }

    /// Against a coming four-three, keeps only the blocks and the moves that prepare a four.
    pub(super) fn keep_answers_to_four_three(&mut self, board: &FastBoard) {
        let (mover, attacker) = (board.to_move(), board.to_move().other());
        if board.has_fouls(attacker) {
            return;
        }
        let Some(target) = board.find(attacker, Threat::FourThree) else {
            return;
        };
        if has_counter_four(board, target, mover) {
            return;
        }
        let mut blocks = CellSet::default();
        board.blocks(attacker, Threat::FourThree, |cell| blocks.insert(cell));
        let prepares = |cell| {
            board
                .patterns(cell, mover)
                .iter()
                .any(|&line| line >= Pattern::Three)
        };
        let on_lines = |cell: Cell| {
            target.line_to(cell).is_some_and(|(axis, steps)| {
                steps.abs() <= 5
                    && board.patterns(target, attacker)[axis as usize] >= Pattern::OpenThree
            })
        };
        self.cells
            .retain(|&cell| blocks.contains(cell) || prepares(cell) || on_lines(cell));
    }

    /// Asks the network how likely each move is to be the best. `bonus` is added to its logit.
    pub(crate) fn rank(
        &mut self,
        board: &FastBoard,
        evaluator: &mut Evaluator,
        bonus: impl Fn(Cell) -> f32,
    ) {
        let count = self.cells.len();
        self.keys.clear();
        self.keys.resize(count.next_multiple_of(LANES), GONE);
        let logits = &mut self.keys[..count];
        if count > 1 {
            evaluator.policy(board, &self.cells, logits);
            for (index, &cell) in self.cells.iter().enumerate() {
                logits[index] += bonus(cell);
            }
        } else {
            logits.fill(0.0);
        }
        self.total = log_sum_exp(&self.keys);
        for (index, key) in self.keys[..count].iter_mut().enumerate() {
            *key = f32::from_bits((*key + LIFT).to_bits() & !INDEX_BITS | index as u32);
        }
    }

    /// Gives the likeliest move left, with its policy cost: `-ln p`, where `p` is the probability
    /// that the policy gives it. A certain move costs 0, and one with a 5% chance about 3.
    pub(crate) fn next(&mut self) -> Option<(Cell, f32)> {
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        let mut lanes = [GONE; LANES];
        for keys in self.keys.chunks_exact(LANES) {
            for lane in 0..LANES {
                lanes[lane] = larger(lanes[lane], keys[lane]);
            }
        }
        let mut best = GONE;
        for &lane in &lanes {
            best = larger(best, lane);
        }
        if best > GONE {
            let index = (best.to_bits() & INDEX_BITS) as usize;
            self.keys[index] = GONE;
            Some((self.cells[index], self.total + LIFT - best))
        } else {
            None
        }
    }
}

/// Whether the block of the four on `target` could itself be a four, which upsets a four-three.
fn has_counter_four(board: &FastBoard, target: Cell, mover: Color) -> bool {
    let lines = board.patterns(target, mover.other());
    Axis::ALL
        .into_iter()
        .filter(|&axis| lines[axis as usize] == Pattern::Four)
        .any(|axis| {
            (-4..=4).map(|steps| target.step(axis, steps)).any(|cell| {
                cell != target && board.is_empty(cell) && board.threat(cell, mover) >= Threat::Four
            })
        })
}

/// Calls `found` with each point that stops the opponent's five.
pub(super) fn four_blocks(board: &FastBoard, mut found: impl FnMut(Cell)) {
    let opponent = board.to_move().other();
    if board.rule() == Rule::Caro {
        board.blocks(opponent, Threat::Five, found);
    } else if board.count(opponent, Threat::Five) == 1
        && let Some(cell) = board.cells(opponent, Threat::Five).iter().next()
    {
        found(cell);
    }
}

/// `ln(Σ e^logit)` to within a few hundredths. A float's bits are nearly its
/// logarithm, which is quicker than the library and the same on every machine.
fn log_sum_exp(logits: &[f32]) -> f32 {
    // Adding this leaves 127 + logit / ln 2, with eight bits of fraction, in the low 16 bits.
    const BIAS: f32 = 32_768.0 + 127.0;
    let exp = |logit: f32| {
        let power = logit.clamp(-60.0, 60.0) * LOG2_E + BIAS;
        f32::from_bits((power.to_bits() & 0xffff) << 15)
    };
    let mut lanes = [0.0; LANES];
    for logits in logits.chunks_exact(LANES) {
        for lane in 0..LANES {
            lanes[lane] += exp(logits[lane]);
        }
    }
    log(lanes.iter().sum())
}

/// The natural logarithm to within 0.06.
pub(super) fn log(number: f32) -> f32 {
    const PER_UNIT: f32 = (1 << 23) as f32 * LOG2_E;
    (number.to_bits() as i32 - 1.0f32.to_bits() as i32) as f32 / PER_UNIT
}

impl From<Vec<Cell>> for Moves {
    fn from(cells: Vec<Cell>) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }
}

/// Ever wider lists of moves for the root, which has to play something even when all is lost:
/// the sensible moves, the opponent's winning points, those near stones, and every point.
pub(super) fn last_resorts(board: &FastBoard) -> impl Iterator<Item = Vec<Cell>> {
    let threats = move |threat| {
        board
            .cells(board.to_move().other(), threat)
            .iter()
            .collect()
    };
    (0..5).map(move |step| match step {
        0 => Moves::default().generate(board, Danger::of(board)).to_vec(),
        1 => threats(Threat::Five),
        2 => threats(Threat::OpenFour),
        3 => board.near_stones().iter().collect(),
        _ => board.empty_cells().collect(),
    })
}
