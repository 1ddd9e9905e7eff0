//! Runs the network on a board, catching up with its moves only when asked.
//!
//! A move never overwrites a point's vector: it pushes a new one and points the
//! cell at it. Taking the move back only resets those pointers.

use std::array::from_fn;

use super::layout::{self, HIDDEN, VIEW, WIDTH};
use super::simd::{Edit, Simd};
use super::{Head, Layers, Network, Row, Sums, scale};
use crate::ai::board::{CELLS, Cell, FastBoard};
use crate::engine::Rule;

/// The state after one move of the line being searched.
#[derive(Clone, Copy)]
struct Step {
    /// The clipped vectors of all empty points added up, less those of the empty board.
    /// Counting from there makes the board's size all but irrelevant.
    sums: Sums,
    /// The stones that this is true of.
    hash: u64,
    /// How many of the vectors are in use.
    len: usize,
}

/// The network and its sums for the line being searched. Good for one rule and size.
pub(crate) struct Evaluator<'a> {
    layers: &'a Layers,
    simd: Simd,
    /// One for the empty board, and one for each move that has been caught up with.
    steps: Vec<Step>,
    /// Each is a point's four lines added up, before clipping.
    vectors: Vec<Row>,
    /// For each vector, its cell and the vector that the cell had before.
    replaced: Vec<(Cell, u16)>,
    /// Where each empty point's vector is. The largest board has under 28,000 in a game.
    current: Box<[u16; CELLS]>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, rule: Rule) -> Self {
        Self {
            layers: network.layers(rule),
            simd: Simd::best(),
            steps: Vec::new(),
            vectors: Vec::new(),
            replaced: Vec::new(),
            current: Box::new([0; CELLS]),
        }
    }

    /// The log-odds that the side to move wins, a draw counting half.
    pub(crate) fn value(&mut self, board: &FastBoard) -> f32 {
        let (head, hidden) = self.hidden(board);
        let product = |at: usize| i32::from(hidden[at]) * i32::from(head.value[at]);
        (0..HIDDEN).map(product).fold(0, i32::wrapping_add) as f32 / scale::OUTPUT
    }

    /// Writes, for each empty point, the log of how likely it is to be the best
    /// move, give or take a constant.
    pub(crate) fn policy(&mut self, board: &FastBoard, cells: &[Cell], logits: &mut [f32]) {
        let (head, hidden) = self.hidden(board);
        let inputs = from_fn(|at| [hidden[2 * at], hidden[2 * at + 1]]);
        let mut taste = Row(self.simd.dense(&head.taste, &inputs, scale::TASTE_SHIFT));
        taste.0.rotate_left(VIEW * board.to_move() as usize);
        let recent = [0, 1].map(|back| board.recent_move(back).unwrap_or_default());
        let (vectors, current) = (&self.vectors[..], &*self.current);
        let points = cells.iter().zip(logits).map(|(&cell, logit)| {
            let nearness = |back: usize| head.nearness[back][layout::offset(cell, recent[back])];
            let bonus = nearness(0) + nearness(1);
            let found = move |dot: i32| *logit = (dot + bonus) as f32 / scale::LOGIT;
            (&vectors[usize::from(current[cell.index()])], found)
        });
        self.simd.dots(&taste, points);
    }

    fn hidden(&mut self, board: &FastBoard) -> (&'a Head, [i16; HIDDEN]) {
        self.catch_up(board);
        let mover = board.to_move() as usize;
        let head = self.layers.head(board.to_move());
        let (views, _) = self.steps[board.height()].sums.0.as_chunks::<VIEW>();
        let mut inputs = [[0; 2]; WIDTH / 2];
        let (halves, _) = inputs.as_flattened_mut().as_chunks_mut::<VIEW>();
        for (half, view) in halves.iter_mut().zip([&views[mover], &views[1 - mover]]) {
            for (input, sum) in half.iter_mut().zip(view) {
                *input = (sum >> scale::SUM_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
        let units = self.simd.dense(&head.hidden, &inputs, scale::HIDDEN_SHIFT);
        (head, units.map(|unit| unit.max(0)))
    }

    /// Goes back to the last position that is shared with the board, and replays its log.
    fn catch_up(&mut self, board: &FastBoard) {
        if self.steps.is_empty() {
            self.start(board);
        }
        let is_shared = |&at: &usize| self.steps[at].hash == board.stones_hash(at);
        let newest = self.steps.len() - 1;
        let heights = 0..newest.min(board.height()) + 1;
        let shared = heights.rev().find(is_shared).unwrap_or(0);
        let undone = &self.replaced[self.steps[shared].len..self.steps[newest].len];
        for &(cell, vector) in undone.iter().rev() {
            self.current[cell.index()] = vector;
        }
        self.steps.truncate(shared + 1);
        for height in shared..board.height() {
            self.replay(board, height);
        }
    }

    #[cold]
    fn start(&mut self, board: &FastBoard) {
        let empty = FastBoard::empty(board.size(), board.rule());
        for cell in empty.empty_cells() {
            let shapes = empty.shapes(cell);
            let [a, b, c, d] = from_fn(|axis| &self.layers.row(shapes[axis], axis).0);
            let sum =
                |at: usize| (a[at].wrapping_add(b[at])).wrapping_add(c[at].wrapping_add(d[at]));
            self.current[cell.index()] = self.vectors.len() as u16;
            self.vectors.push(Row(from_fn(sum)));
            self.replaced.push((cell, 0));
        }
        self.steps.push(Step {
            sums: Sums([0; WIDTH]),
            hash: empty.stones_hash(0),
            len: self.vectors.len(),
        });
    }

    fn replay(&mut self, board: &FastBoard, height: usize) {
        self.steps.extend_from_within(height..);
        let step = &mut self.steps[height + 1];
        let (Some(stone), changes) = board.changes(height) else {
            return;
        };
        let start = step.len;
        (step.hash, step.len) = (board.stones_hash(height + 1), start + changes.len());
        if self.vectors.len() < step.len {
            self.vectors.resize(step.len, Row([0; WIDTH]));
            self.replaced.resize(step.len, (stone, 0));
        }
        let (layers, current) = (self.layers, &mut *self.current);
        let filled = current[stone.index()].into();
        let logged = changes.iter().zip(&mut self.replaced[start..]);
        let edits = logged.enumerate().map(|(index, (change, replaced))| {
            let vector = (start + index) as u16;
            let point = std::mem::replace(&mut current[change.cell.index()], vector);
            *replaced = (change.cell, point);
            let [old, new] = change.shapes();
            Edit {
                point: point.into(),
                old: layers.row(old, change.axis()),
                new: layers.row(new, change.axis()),
            }
        });
        let (before, after) = self.vectors.split_at_mut(start);
        self.simd
            .apply(before, filled, edits, after, &mut step.sums);
    }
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
