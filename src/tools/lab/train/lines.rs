//! The first layer in training: line vectors, and backpropagation from them to the weights.

use super::vector::{Vector, add_scaled, rows, rows_mut};
use crate::ai::board::LineTable;
use crate::ai::net::layout::{self, CEILING, LINES, VIEW};
use crate::engine::{Color, Rule};

/// Where a point's four lines are among those that the batch has met.
pub(super) type Slots = [u16; 4];

/// A point as the first layer left it.
pub(super) struct Point {
    pub(super) activation: Vector,
    pub(super) tile: usize,
    pub(super) slots: Slots,
    /// Its place among the empty board's points.
    pub(super) rest: usize,
}

const UNMET: u16 = u16::MAX;

/// One rule's line vectors for the batch in hand. Each is added up from its
/// weights when first met, and its gradient is shared out to them at the end.
pub(super) struct LineEmbeddings {
    /// For each shape, straight and diagonal, the weight rows of each view.
    parts: Vec<[[u16; 7]; 2]>,
    /// For each of those lines, its place in the three lists below, which are short enough to stay in cache.
    slots: Vec<u16>,
    met: Vec<usize>,
    values: Vec<Vector>,
    gradients: Vec<Vector>,
}

impl LineEmbeddings {
    pub(super) fn new(rule: Rule) -> Self {
        let views = |shape, diagonal| {
            [Color::Black, Color::White]
                .map(|viewer| layout::rows_of(shape, diagonal, rule, viewer).map(|row| row as u16))
        };
        let shapes = LineTable::of(rule).shapes().iter();
        let parts: Vec<_> = shapes
            .flat_map(|shape| [views(shape, false), views(shape, true)])
            .collect();
        assert!(parts.len() < usize::from(UNMET));
        Self {
            slots: vec![UNMET; parts.len()],
            met: Vec::new(),
            values: Vec::new(),
            gradients: Vec::new(),
            parts,
        }
    }

    /// Makes a point's lines ready.
    #[inline(always)]
    pub(super) fn find(&mut self, weights: &[f32], shapes: [u16; 4]) -> Slots {
        std::array::from_fn(|axis| {
            let line = 2 * usize::from(shapes[axis]) + axis / 2;
            if self.slots[line] == UNMET {
                self.meet(weights, line);
            }
            self.slots[line]
        })
    }

    #[cold]
    fn meet(&mut self, weights: &[f32], line: usize) {
        let mut value = Vector::ZERO;
        for (view, parts) in (value.0.as_chunks_mut::<VIEW>().0.iter_mut()).zip(self.parts[line]) {
            for part in parts {
                add_scaled(view, 1.0, &rows(weights, LINES)[usize::from(part)]);
            }
        }
        self.slots[line] = self.met.len() as u16;
        self.met.push(line);
        self.values.push(value);
        self.gradients.push(Vector::ZERO);
    }

    /// A point's four lines, added up and clipped.
    #[inline(always)]
    pub(super) fn forward(&self, slots: Slots) -> Vector {
        let mut sum = Vector::sum_of(&self.values, slots.map(usize::from));
        for channel in &mut sum.0 {
            *channel = channel.clamp(0.0, CEILING);
        }
        sum
    }

    /// Passes the gradient of one point's activation back to its four lines.
    #[inline(always)]
    pub(super) fn backward(&mut self, slots: Slots, activation: &Vector, gradient: Vector) {
        let gradient = gradient.through_clip(activation);
        for slot in slots {
            self.gradients[usize::from(slot)].add(1.0, &gradient);
        }
    }

    /// Ends the batch, adding the lines' gradients to those of the weights.
    pub(super) fn finish(&mut self, gradients: &mut [f32]) {
        let gradients = rows_mut::<VIEW>(gradients, LINES);
        self.values.clear();
        for (line, gradient) in self.met.drain(..).zip(self.gradients.drain(..)) {
            self.slots[line] = UNMET;
            for (view, parts) in gradient.0.as_chunks().0.iter().zip(self.parts[line]) {
                for part in parts {
                    add_scaled(&mut gradients[usize::from(part)], 1.0, view);
                }
            }
        }
    }
}
