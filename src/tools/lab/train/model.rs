//! The network in floating point: its errors on a batch, and their gradient.

use std::array::from_fn;

use super::lines::{Lines, Vector};
use super::samples::Sample;
use super::vector::{add_scaled, dot, rows, rows_mut};
use crate::ai::net::layout::*;
use crate::engine::{Color, Rule};

/// How much an error in ranking moves counts against one in the winning chance.
const POLICY_SHARE: f32 = 0.15;

/// Cross-entropies, added up.
#[derive(Clone, Copy, Default)]
pub(super) struct Errors {
    value: f64,
    positions: f64,
    policy: f64,
    choices: f64,
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "value {:.4} policy {:.4}",
            self.value / self.positions,
            self.policy / self.choices
        )
    }
}

/// Everything that one batch reads and writes.
pub(super) struct Pass<'a> {
    pub(super) rule: Rule,
    pub(super) lines: &'a mut Lines,
    pub(super) weights: &'a [f32],
    pub(super) gradients: &'a mut [f32],
    pub(super) errors: &'a mut Errors,
}

/// Swaps between Black's view first and the mover's first.
fn turned(vector: &[f32; WIDTH], mover: Color) -> [f32; WIDTH] {
    let mut turned = *vector;
    if mover == Color::White {
        let (first, second) = turned.split_at_mut(VIEW);
        first.swap_with_slice(second);
    }
    turned
}

impl Pass<'_> {
    /// Learns from positions of one size. Sums are counted from the points of its `empty_board`.
    pub(super) fn run(&mut self, empty_board: &[[u16; 4]], batch: &[Sample]) {
        let area = empty_board.len();
        let mut at_rest = vec![Vector::ZERO; area];
        let baseline = self.lines.forward(self.weights, empty_board, &mut at_rest);
        let mut activations = vec![Vector::ZERO; area];
        let mut baseline_gradient = Vector::ZERO;
        for sample in batch {
            let gradient = self.learn(sample, &baseline, &mut activations);
            add_scaled(&mut baseline_gradient.0, -1.0, &gradient.0);
        }
        for (&point, activation) in empty_board.iter().zip(&at_rest) {
            self.lines.backward(point, activation, baseline_gradient);
        }
    }

    /// One position, forward and back. Gives the gradient of its sum over the board.
    fn learn(&mut self, sample: &Sample, baseline: &Vector, activations: &mut [Vector]) -> Vector {
        let sum = self
            .lines
            .forward(self.weights, &sample.points, activations);
        let inputs = turned(
            &from_fn(|at| POOL_GAIN * (sum.0[at] - baseline.0[at])),
            sample.mover,
        );
        let role = role(self.rule, sample.mover);
        let mut hidden = rows::<HIDDEN>(self.weights, HIDDEN_BIASES)[role];
        for (&input, row) in inputs.iter().zip(rows(self.weights, HIDDEN_WEIGHTS)) {
            add_scaled(&mut hidden, input, row);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));

        let mut back = self.learn_value(sample.target, &hidden);
        let taste = self.taste(&hidden, sample.mover);
        let misses = self.learn_ranking(sample, &taste, activations);
        if !misses.is_empty() {
            self.learn_taste(sample.mover, &misses, activations, &hidden, &mut back);
        }
        let back = from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        let shared = Vector(turned(
            &self.learn_hidden(role, &inputs, &back),
            sample.mover,
        ));
        for (index, (&point, activation)) in sample.points.iter().zip(&*activations).enumerate() {
            let mut gradient = shared;
            add_scaled(
                &mut gradient.0,
                misses.get(index).copied().unwrap_or(0.0),
                &taste,
            );
            self.lines.backward(point, activation, gradient);
        }
        shared
    }

    /// Gives the gradient of the hidden units.
    fn learn_value(&mut self, target: f32, hidden: &[f32; HIDDEN]) -> [f32; HIDDEN] {
        let weights = &rows(self.weights, VALUE_WEIGHTS)[0];
        let chance = (1.0 / (1.0 + (-dot(hidden, weights)).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.errors.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        self.errors.positions += 1.0;
        add_scaled(
            &mut rows_mut(self.gradients, VALUE_WEIGHTS)[0],
            chance - target,
            hidden,
        );
        weights.map(|weight| weight * (chance - target))
    }

    fn taste(&self, hidden: &[f32; HIDDEN], mover: Color) -> [f32; WIDTH] {
        let mut taste = rows::<WIDTH>(self.weights, POLICY_BIASES)[0];
        for (&unit, row) in hidden.iter().zip(rows(self.weights, POLICY_WEIGHTS)) {
            add_scaled(&mut taste, unit, row);
        }
        turned(&taste, mover)
    }

    /// Gives the gradient of each move's logit, or nothing if no move was best.
    fn learn_ranking(
        &mut self,
        sample: &Sample,
        taste: &[f32; WIDTH],
        activations: &[Vector],
    ) -> Vec<f32> {
        if sample.good_moves.is_empty() {
            return Vec::new();
        }
        let places = |offsets: [u8; RECENT]| {
            (0..RECENT)
                .map(move |back| NEARNESS.start + back * OFFSETS + usize::from(offsets[back]))
        };
        let logit = |(&offsets, activation): (&[u8; RECENT], &Vector)| {
            dot(&activation.0, taste) + places(offsets).map(|at| self.weights[at]).sum::<f32>()
        };
        let mut odds: Vec<f32> = sample.offsets.iter().zip(activations).map(logit).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps subnormal numbers, which are slow, out of the gradients.
        odds.iter_mut()
            .for_each(|odds| *odds = (*odds - top).max(-25.0).exp());
        let total: f32 = odds.iter().sum();
        for &(index, share) in &sample.good_moves {
            self.errors.policy -= f64::from(share * (odds[index] / total).ln());
            odds[index] -= share * total;
        }
        self.errors.choices += 1.0;
        for (miss, &offsets) in odds.iter_mut().zip(&sample.offsets) {
            *miss *= POLICY_SHARE / total;
            places(offsets).for_each(|at| self.gradients[at] += *miss);
        }
        odds
    }

    fn learn_taste(
        &mut self,
        mover: Color,
        misses: &[f32],
        activations: &[Vector],
        hidden: &[f32; HIDDEN],
        back: &mut [f32; HIDDEN],
    ) {
        let mut gradient = [0.0; WIDTH];
        for (&miss, activation) in misses.iter().zip(activations) {
            add_scaled(&mut gradient, miss, &activation.0);
        }
        let gradient = turned(&gradient, mover);
        add_scaled(
            &mut rows_mut(self.gradients, POLICY_BIASES)[0],
            1.0,
            &gradient,
        );
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add_scaled(
                &mut rows_mut(self.gradients, POLICY_WEIGHTS)[unit],
                hidden[unit],
                &gradient,
            );
            back[unit] += dot(&rows(self.weights, POLICY_WEIGHTS)[unit], &gradient);
        }
    }

    /// Gives the gradient of the sum over the board, the mover's view first.
    fn learn_hidden(
        &mut self,
        role: usize,
        inputs: &[f32; WIDTH],
        back: &[f32; HIDDEN],
    ) -> [f32; WIDTH] {
        add_scaled(
            &mut rows_mut(self.gradients, HIDDEN_BIASES)[role],
            1.0,
            back,
        );
        for (&input, row) in inputs.iter().zip(rows_mut(self.gradients, HIDDEN_WEIGHTS)) {
            add_scaled(row, input, back);
        }
        let weights = rows(self.weights, HIDDEN_WEIGHTS);
        from_fn(|input| POOL_GAIN * dot(&weights[input], back))
    }
}
