//! The first layer in training: line vectors, and the way back from them to the weights.

use super::vector::{add_scaled, rows, rows_mut};
use crate::ai::board::LineTable;
use crate::ai::net::layout::{self, CEILING, LINES, VIEW, WIDTH};
use crate::engine::{Color, Rule};

/// Black's view, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [f32; WIDTH]);

impl Vector {
    pub(super) const ZERO: Self = Self([0.0; WIDTH]);
}

/// One rule's line vectors for the batch in hand. Each is added up from its
/// weights when first met, and its gradient is shared out to them at the end.
pub(super) struct Lines {
    /// For each shape, straight and diagonal, the weight rows of each view.
    parts: Vec<[[u16; 7]; 2]>,
    values: Vec<Vector>,
    gradients: Vec<Vector>,
    is_met: Vec<bool>,
    met: Vec<usize>,
}

fn index(point: [u16; 4], axis: usize) -> usize {
    2 * usize::from(point[axis]) + axis / 2
}

impl Lines {
    pub(super) fn new(rule: Rule) -> Self {
        let views = |shape, diagonal| {
            [Color::Black, Color::White]
                .map(|viewer| layout::rows_of(shape, diagonal, rule, viewer).map(|row| row as u16))
        };
        let shapes = LineTable::of(rule).shapes().iter();
        let parts: Vec<_> = shapes
            .flat_map(|shape| [views(shape, false), views(shape, true)])
            .collect();
        Self {
            values: vec![Vector::ZERO; parts.len()],
            gradients: vec![Vector::ZERO; parts.len()],
            is_met: vec![false; parts.len()],
            met: Vec::new(),
            parts,
        }
    }

    /// Fills `activations`, one for each point, and gives their sum.
    pub(super) fn forward(
        &mut self,
        weights: &[f32],
        points: &[[u16; 4]],
        activations: &mut [Vector],
    ) -> Vector {
        for &point in points {
            for line in (0..4).map(|axis| index(point, axis)) {
                if !self.is_met[line] {
                    self.meet(weights, line);
                }
            }
        }
        let mut sum = Vector::ZERO;
        for (&point, activation) in points.iter().zip(activations) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|axis| &self.values[index(point, axis)].0);
            let mut clipped = Vector::ZERO;
            for at in 0..WIDTH {
                clipped.0[at] = ((a[at] + b[at]) + (c[at] + d[at])).clamp(0.0, CEILING);
                sum.0[at] += clipped.0[at];
            }
            *activation = clipped;
        }
        sum
    }

    #[cold]
    fn meet(&mut self, weights: &[f32], line: usize) {
        let mut value = Vector::ZERO;
        for (view, parts) in value
            .0
            .as_chunks_mut::<VIEW>()
            .0
            .iter_mut()
            .zip(self.parts[line])
        {
            for part in parts {
                add_scaled(view, 1.0, &rows(weights, LINES)[usize::from(part)]);
            }
        }
        (self.values[line], self.gradients[line]) = (value, Vector::ZERO);
        self.is_met[line] = true;
        self.met.push(line);
    }

    /// Passes the gradient of one point's activation back to its four lines.
    #[inline(always)]
    pub(super) fn backward(&mut self, point: [u16; 4], activation: &Vector, mut gradient: Vector) {
        for at in 0..WIDTH {
            let is_live = (activation.0[at] > 0.0) & (activation.0[at] < CEILING);
            gradient.0[at] = if is_live { gradient.0[at] } else { 0.0 };
        }
        for axis in 0..4 {
            add_scaled(&mut self.gradients[index(point, axis)].0, 1.0, &gradient.0);
        }
    }

    /// Ends the batch, adding the lines' gradients to those of the weights.
    pub(super) fn finish(&mut self, gradients: &mut [f32]) {
        let gradients = rows_mut::<VIEW>(gradients, LINES);
        for line in self.met.drain(..) {
            self.is_met[line] = false;
            for (view, parts) in self.gradients[line]
                .0
                .as_chunks()
                .0
                .iter()
                .zip(self.parts[line])
            {
                for part in parts {
                    add_scaled(&mut gradients[usize::from(part)], 1.0, view);
                }
            }
        }
    }
}
