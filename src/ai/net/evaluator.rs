//! Runs the network on a board, catching up with its moves only when asked.

use super::layout::{self, CEILING, HIDDEN, WIDTH};
use super::simd::Simd;
use super::{Head, Layers, Network, Row, UNIT};
use crate::ai::board::{Cell, FastBoard};
use crate::engine::Rule;

/// A policy weight of 1, and the largest that cannot overflow a dot product.
const TASTE_UNIT: f32 = 512.0;
const TASTE_LIMIT: f32 = 32_000.0;

/// The activations of all empty points added up, less those of the empty board.
/// Counting from there makes the board's size all but irrelevant.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Pool {
    sums: [i32; WIDTH],
    /// The stones that `sums` is true of.
    hash: u64,
}

/// The network and its sums for the line being searched. Good for one rule and size.
pub(crate) struct Evaluator<'a> {
    layers: &'a Layers,
    simd: Simd,
    /// One for each height of the board.
    pools: Vec<Pool>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, rule: Rule) -> Self {
        Self {
            layers: network.layers(rule),
            simd: Simd::best(),
            pools: vec![Pool::EMPTY],
        }
    }

    /// The log-odds that the side to move wins, a draw counting half.
    pub(crate) fn value(&mut self, board: &FastBoard) -> f32 {
        self.simd.run(
            #[inline(always)]
            || {
                let (head, mut terms) = self.hidden(board);
                for (term, weight) in terms.iter_mut().zip(&head.value_weights) {
                    *term *= weight;
                }
                sum_by_halves(terms)
            },
        )
    }

    /// Writes, for each empty point, the log of how likely it is to be the best
    /// move, give or take a constant.
    pub(crate) fn policy(&mut self, board: &FastBoard, cells: &[Cell], logits: &mut [f32]) {
        self.simd.run(
            #[inline(always)]
            || {
                let (head, hidden) = self.hidden(board);
                let taste = head.taste(&hidden);
                let recent = [0, 1].map(|back| board.recent_move(back).unwrap_or_default());
                for (&cell, logit) in cells.iter().zip(logits) {
                    let point = self.layers.point(board.shapes(cell));
                    let mut dot = 0;
                    for channel in 0..WIDTH {
                        dot += i32::from(clip(point.0[channel])) * i32::from(taste.0[channel]);
                    }
                    *logit = dot as f32 / (UNIT * TASTE_UNIT)
                        + head.nearness[0][layout::offset(cell, recent[0])]
                        + head.nearness[1][layout::offset(cell, recent[1])];
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&mut self, board: &FastBoard) -> (&'a Head, [f32; HIDDEN]) {
        self.catch_up(board);
        let head = &self.layers.heads[board.to_move() as usize];
        (head, head.hidden(&self.pools[board.height()].sums))
    }

    /// Replays the board's log from the last position whose sums are known.
    #[inline(always)]
    fn catch_up(&mut self, board: &FastBoard) {
        let height = board.height();
        if self.pools.len() <= height {
            self.pools.resize(height + 1, Pool::EMPTY);
        }
        let is_known = |&at: &usize| self.pools[at].hash == board.stones_hash(at);
        let known = (0..=height).rev().find(is_known).unwrap_or(0);
        for at in known..height {
            let difference = self.layers.difference(board, at);
            let mut sums = self.pools[at].sums;
            for (sum, difference) in sums.iter_mut().zip(difference.0) {
                *sum += i32::from(difference);
            }
            self.pools[at + 1] = Pool {
                sums,
                hash: board.stones_hash(at + 1),
            };
        }
    }
}

impl Pool {
    const EMPTY: Self = Self {
        sums: [0; WIDTH],
        hash: 0,
    };
}

impl Layers {
    #[inline(always)]
    fn row(&self, shape: u16, axis: usize) -> &Row {
        &self.rows[usize::from(shape)][axis / 2 % 2]
    }

    /// The four lines of a point added up, before clipping.
    #[inline(always)]
    fn point(&self, shapes: [u16; 4]) -> Row {
        let mut sum = *self.row(shapes[0], 0);
        for (axis, shape) in shapes.into_iter().enumerate().skip(1) {
            for (sum, &part) in sum.0.iter_mut().zip(&self.row(shape, axis).0) {
                *sum = sum.wrapping_add(part);
            }
        }
        sum
    }

    /// What one move did to the sums. At most 41 clipped values fit in an `i16`.
    #[inline(always)]
    fn difference(&self, board: &FastBoard, height: usize) -> Row {
        let (Some(stone), changes) = board.changes(height) else {
            return Row([0; WIDTH]);
        };
        let mut total = self.point(board.shapes(stone));
        for channel in &mut total.0 {
            *channel = -clip(*channel);
        }
        for change in changes {
            let (axis, shape) = (change.axis(), |axis| change.shape_before(axis));
            let before = self.point([shape(0), shape(1), shape(2), shape(3)]);
            let (old, new) = (
                self.row(shape(axis), axis),
                self.row(change.shape_after(), axis),
            );
            for channel in 0..WIDTH {
                let step = new.0[channel].wrapping_sub(old.0[channel]);
                let after = before.0[channel].wrapping_add(step);
                total.0[channel] += clip(after) - clip(before.0[channel]);
            }
        }
        total
    }
}

impl Head {
    #[inline(always)]
    fn hidden(&self, sums: &[i32; WIDTH]) -> [f32; HIDDEN] {
        let mut inputs = [0.0; WIDTH];
        for (input, &sum) in inputs.iter_mut().zip(sums) {
            *input = sum as f32;
        }
        let mut units = affine(&self.hidden_biases, &self.hidden_weights, &inputs);
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }

    /// The weights by which this position scores a point as a move.
    #[inline(always)]
    fn taste(&self, hidden: &[f32; HIDDEN]) -> Row {
        /// Adding this leaves a small number, rounded, in a float's low bits.
        /// An `as` cast saturates, which keeps it out of vector registers.
        const ROUNDER: f32 = 12_582_912.0;
        let mut taste = Row([0; WIDTH]);
        let weights = affine(&self.policy_biases, &self.policy_weights, hidden);
        for (to, weight) in taste.0.iter_mut().zip(weights) {
            *to =
                ((weight * TASTE_UNIT).clamp(-TASTE_LIMIT, TASTE_LIMIT) + ROUNDER).to_bits() as i16;
        }
        taste
    }
}

#[inline(always)]
fn clip(channel: i16) -> i16 {
    channel.clamp(0, (CEILING * UNIT) as i16)
}

/// `biases + inputs × weights`. The count of inputs is hidden from the optimiser,
/// which otherwise unrolls the outer loop and vectorises across it, badly.
#[inline(always)]
fn affine<const N: usize>(biases: &[f32; N], weights: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    let (mut even, mut odd) = (*biases, [0.0; N]);
    let inputs = std::hint::black_box(inputs);
    for (rows, inputs) in weights
        .as_chunks::<2>()
        .0
        .iter()
        .zip(inputs.as_chunks::<2>().0)
    {
        for output in 0..N {
            even[output] += inputs[0] * rows[0][output];
            odd[output] += inputs[1] * rows[1][output];
        }
    }
    for (even, odd) in even.iter_mut().zip(odd) {
        *even += odd;
    }
    even
}

/// Adds in an order that suits vectors and is the same on every machine.
#[inline(always)]
fn sum_by_halves(mut terms: [f32; HIDDEN]) -> f32 {
    let mut half = HIDDEN / 2;
    while half > 0 {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
        half /= 2;
    }
    terms[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    fn outputs(evaluator: &mut Evaluator, board: &FastBoard) -> (f32, Vec<f32>) {
        let cells: Vec<_> = board.near_stones().iter().collect();
        let mut logits = vec![0.0; cells.len()];
        evaluator.policy(board, &cells, &mut logits);
        (evaluator.value(board), logits)
    }

    #[test]
    fn every_instruction_set_and_every_path_to_a_position_agree() {
        let mut random = fastrand::Rng::with_seed(1);
        for &rule in Rule::ALL {
            let mut board = FastBoard::empty(Size::default(), rule);
            let mut following = Evaluator::new(Network::shipped(), rule);
            for _ in 0..80 {
                let cells: Vec<_> = board.empty_cells().collect();
                match random.u8(..6) {
                    0 => board.unmake(),
                    1 => board.pass(),
                    _ => board.make(cells[random.usize(..cells.len())]),
                }
                let expected = outputs(&mut following, &board);
                for simd in Simd::available() {
                    let mut fresh = Evaluator {
                        simd,
                        ..Evaluator::new(Network::shipped(), rule)
                    };
                    assert_eq!(outputs(&mut fresh, &board), expected, "{simd:?}");
                }
            }
        }
    }

    #[test]
    fn a_mirrored_position_has_the_same_value() {
        let stones = [(7, 7), (8, 8), (6, 8), (8, 6), (2, 9), (8, 7)];
        let value = |place: fn(usize, usize) -> Cell| {
            let mut board = FastBoard::empty(Size::default(), Rule::Freestyle);
            stones
                .iter()
                .for_each(|&(column, row)| board.make(place(column, row)));
            Evaluator::new(Network::shipped(), Rule::Freestyle).value(&board)
        };
        assert_eq!(
            value(Cell::new),
            value(|column, row| Cell::new(14 - row, column))
        );
    }
}
