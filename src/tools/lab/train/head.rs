//! The dense layers in training: from the board's sums to the value and the policy's query, and back.

use std::array::from_fn;
use std::ops::Range;

use super::losses::Losses;
use super::vector::{Vector, add_scaled, dot, rows, rows_mut};
use crate::ai::net::layout::*;
use crate::engine::Color;

const GAINS: [f32; 2] = [TILE_GAIN, REGION_GAIN];

/// One head's weights, and what a batch adds up about them.
pub(super) struct Head<'a> {
    pub(super) weights: &'a [f32],
    pub(super) gradients: &'a mut [f32],
    pub(super) losses: &'a mut Losses,
}

type Units = [f32; HIDDEN];

/// The hidden layer for one position.
pub(super) struct Hidden {
    mover: Color,
    inputs: [[f32; WIDTH]; 2],
    pub(super) units: Units,
}

impl Head<'_> {
    pub(super) fn hidden(&self, sums: [Vector; 2], mover: Color) -> Hidden {
        let mut inputs = [[0.0; WIDTH]; 2];
        for ((input, sum), gain) in inputs.iter_mut().zip(sums).zip(GAINS) {
            add_scaled(input, gain, &sum.turned(mover).0);
        }
        let units = self.forward(HIDDEN_WEIGHTS, HIDDEN_BIASES, inputs.as_flattened());
        Hidden {
            mover,
            inputs,
            units: units.map(|unit| unit.max(0.0)),
        }
    }

    /// Takes the gradient of the hidden units, and gives those of the two sums.
    pub(super) fn backward_hidden(&mut self, hidden: &Hidden, back: Units) -> [Vector; 2] {
        let inputs = hidden.inputs.as_flattened();
        let mut gradients = [[0.0; WIDTH]; 2];
        let back = relu_backward(back, &hidden.units);
        self.backward(
            HIDDEN_WEIGHTS,
            HIDDEN_BIASES,
            inputs,
            &back,
            gradients.as_flattened_mut(),
        );
        from_fn(|half| {
            let mut gradient = Vector::ZERO;
            add_scaled(&mut gradient.0, GAINS[half], &gradients[half]);
            gradient.turned(hidden.mover)
        })
    }

    /// Gives the gradient of the hidden units.
    pub(super) fn learn_value(&mut self, units: &Units, target: f32) -> Units {
        let deep: [f32; DEEP] = self.forward(DEEP_WEIGHTS, DEEP_BIASES, units);
        let deep = deep.map(|unit| unit.max(0.0));
        let (direct, through) = (self.row(VALUE_WEIGHTS), self.row(DEEP_VALUE_WEIGHTS));
        let logit = dot(units, &direct) + dot(&deep, &through);
        let chance = (1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.losses.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        self.losses.positions += 1.0;
        let logit_gradient = chance - target;
        self.add_gradient(VALUE_WEIGHTS, logit_gradient, units);
        self.add_gradient(DEEP_VALUE_WEIGHTS, logit_gradient, &deep);
        let mut back = direct.map(|weight| weight * logit_gradient);
        let deep_back = relu_backward(through.map(|weight| weight * logit_gradient), &deep);
        self.backward(DEEP_WEIGHTS, DEEP_BIASES, units, &deep_back, &mut back);
        back
    }

    pub(super) fn query(&self, hidden: &Hidden) -> Vector {
        Vector(self.forward(POLICY_WEIGHTS, POLICY_BIASES, &hidden.units)).turned(hidden.mover)
    }

    /// Takes the gradient of the query, and adds to that of the hidden units.
    pub(super) fn backward_query(&mut self, hidden: &Hidden, gradient: Vector, back: &mut Units) {
        let gradient = gradient.turned(hidden.mover).0;
        self.backward(
            POLICY_WEIGHTS,
            POLICY_BIASES,
            &hidden.units,
            &gradient,
            back,
        );
    }

    /// A group of weights that is one row.
    pub(super) fn row<const N: usize>(&self, group: Range<usize>) -> [f32; N] {
        rows(self.weights, group)[0]
    }

    pub(super) fn add_gradient<const N: usize>(
        &mut self,
        group: Range<usize>,
        factor: f32,
        row: &[f32; N],
    ) {
        add_scaled(&mut rows_mut(self.gradients, group)[0], factor, row);
    }

    fn forward<const N: usize>(
        &self,
        weights: Range<usize>,
        biases: Range<usize>,
        inputs: &[f32],
    ) -> [f32; N] {
        let mut outputs = self.row(biases);
        for (&input, row) in inputs.iter().zip(rows(self.weights, weights)) {
            add_scaled(&mut outputs, input, row);
        }
        outputs
    }

    /// Takes the gradient of a layer's outputs, and adds to those of its weights and inputs.
    fn backward<const N: usize>(
        &mut self,
        weights: Range<usize>,
        biases: Range<usize>,
        inputs: &[f32],
        gradient: &[f32; N],
        back: &mut [f32],
    ) {
        self.add_gradient(biases, 1.0, gradient);
        let rows = rows(self.weights, weights.clone())
            .iter()
            .zip(rows_mut(self.gradients, weights));
        for ((&input, back), (row, row_gradient)) in inputs.iter().zip(back).zip(rows) {
            add_scaled(row_gradient, input, gradient);
            *back += dot(row, gradient);
        }
    }
}

/// The gradient, at the units that were not cut off at zero.
fn relu_backward<const N: usize>(gradient: [f32; N], units: &[f32; N]) -> [f32; N] {
    from_fn(|at| if units[at] > 0.0 { gradient[at] } else { 0.0 })
}
