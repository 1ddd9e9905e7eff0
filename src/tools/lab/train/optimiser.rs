//! The weights in training, and the AdamW optimiser.

use std::ops::Range;

use fastrand::Rng;

use crate::ai::net::Network;
use crate::ai::net::layout::*;

/// The decay rates of the running means of the gradient and of its square.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Gradients are sums over a batch. One much smaller than this moves its weight less,
/// so a line that is seldom seen is not thrown about by the few games that have it.
const EPSILON: f32 = 0.01;
/// The share of a weight that each step takes away, per unit of learning rate.
const WEIGHT_DECAY: f32 = 0.02;
/// The lines learn at this share of the heads' rate. They have far more weights, and overfit sooner.
const LINES_RATE: f32 = 0.5;
/// What another head's gradient counts for, where a head's own counts 1.
const SHARING: f32 = 0.5;
/// A unit whose bias has a smaller mean squared gradient than this has never been above zero.
const DEAD: f32 = 1e-9;
/// Keeps running means from decaying into subnormal numbers, which are slow.
const TINY: f32 = 1e-15;

pub(super) struct Optimiser {
    pub(super) weights: Vec<f32>,
    gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Optimiser {
    fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; WEIGHTS];
        Self {
            weights,
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
        }
    }

    pub(super) fn from_network(network: &Network) -> Self {
        Self::new(
            (0..WEIGHTS)
                .map(|index| network.weights.get(index))
                .collect(),
        )
    }

    pub(super) fn random(random: &mut Rng) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        weights[SHARED_LINES].fill_with(|| spread(0.04, random));
        let mut head = vec![0.0; HEAD];
        let spreads = [
            (HIDDEN_WEIGHTS, 0.2),
            (VALUE_WEIGHTS, 0.2),
            (POLICY_WEIGHTS, 0.05),
            (POLICY_BIASES, 0.3),
            (DEEP_WEIGHTS, 0.25),
        ];
        for (group, most) in spreads {
            head[group].fill_with(|| spread(most, random));
        }
        weights[HEADS].copy_from_slice(&head.repeat(ROLES));
        Self::new(weights)
    }

    /// Moves the weights against the sum of these gradients.
    pub(super) fn step<'a>(&mut self, rate: f32, parts: impl Iterator<Item = &'a [f32]>) {
        const WARM_UP: f32 = 100.0;
        self.gradients.fill(0.0);
        for part in parts {
            for (sum, gradient) in self.gradients.iter_mut().zip(part) {
                *sum += gradient;
            }
        }
        self.share_between_heads();
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        let correction = 1.0 / (1.0 - BETA_2.powi(self.steps));
        for (group, rate) in [(0..HEADS.start, rate * LINES_RATE), (HEADS, rate)] {
            let weights = self.weights[group.clone()].iter_mut();
            let history =
                (self.means[group.clone()].iter_mut()).zip(&mut self.squares[group.clone()]);
            for ((weight, &gradient), (mean, square)) in
                weights.zip(&self.gradients[group]).zip(history)
            {
                *mean = BETA_1 * *mean + (1.0 - BETA_1) * gradient + TINY;
                *square = BETA_2 * *square + (1.0 - BETA_2) * gradient * gradient + TINY;
                *weight -= rate
                    * (*mean / ((*square * correction).sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            }
        }
    }

    /// Gives each head a share of the others' gradients, since most of what one rule teaches holds for all.
    fn share_between_heads(&mut self) {
        let (heads, _) = self.gradients[HEADS].as_chunks_mut::<HEAD>();
        for index in 0..HEAD {
            let total: f32 = heads.iter().map(|head| head[index]).sum();
            for head in heads.iter_mut() {
                head[index] += SHARING * (total - head[index]);
            }
        }
    }

    /// Starts afresh each unit that is dead: never above zero, so that no gradient can bring it back.
    /// It gets random inputs and no outputs, which leaves what the network computes as it was.
    pub(super) fn revive_dead_units(&mut self, random: &mut Rng) {
        for unit in 0..HIDDEN {
            let outputs = [
                row(DEEP_WEIGHTS, DEEP, unit),
                row(VALUE_WEIGHTS, 1, unit),
                row(POLICY_WEIGHTS, WIDTH, unit),
            ];
            let inputs = HIDDEN_WEIGHTS.skip(unit).step_by(HIDDEN);
            self.revive_if_dead(HIDDEN_BIASES.start + unit, inputs, &outputs, random);
        }
        for unit in 0..DEEP {
            let outputs = [row(DEEP_VALUE_WEIGHTS, 1, unit)];
            let inputs = DEEP_WEIGHTS.skip(unit).step_by(DEEP);
            self.revive_if_dead(DEEP_BIASES.start + unit, inputs, &outputs, random);
        }
    }

    fn revive_if_dead(
        &mut self,
        bias: usize,
        inputs: impl Iterator<Item = usize>,
        outputs: &[Range<usize>],
        random: &mut Rng,
    ) {
        // Heads share their gradients, so the first speaks for all.
        if self.squares[HEADS.start + bias] > DEAD {
            return;
        }
        let (heads, _) = self.weights[HEADS].as_chunks_mut::<HEAD>();
        let inputs: Vec<_> = inputs.map(|index| (index, spread(0.15, random))).collect();
        for head in heads {
            head[bias] = 0.0;
            for &(index, weight) in &inputs {
                head[index] = weight;
            }
            for group in outputs {
                head[group.clone()].fill(0.0);
            }
        }
    }
}

/// One row of a group whose rows are so long.
const fn row(group: Range<usize>, length: usize, row: usize) -> Range<usize> {
    let start = group.start + row * length;
    start..start + length
}

/// A random weight of at most this size.
fn spread(most: f32, random: &mut Rng) -> f32 {
    most * (2.0 * random.f32() - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_unit_without_a_gradient_is_revived_and_it_starts_with_no_say() {
        let mut optimiser = Optimiser::from_network(Network::shipped());
        let mut gradients = vec![1.0; WEIGHTS];
        for role in 0..ROLES {
            gradients[head(role)][HIDDEN_BIASES][7] = 0.0;
        }
        optimiser.step(0.0, [&gradients[..]].into_iter());
        let before = optimiser.weights.clone();
        optimiser.revive_dead_units(&mut Rng::with_seed(1));
        for role in 0..ROLES {
            let (old, new) = (&before[head(role)], &optimiser.weights[head(role)]);
            for index in HIDDEN_WEIGHTS {
                assert_eq!(old[index] != new[index], index % HIDDEN == 7);
            }
            assert_eq!(new[VALUE_WEIGHTS][7], 0.0);
            assert_eq!(new[row(POLICY_WEIGHTS, WIDTH, 7)], [0.0; WIDTH]);
            assert_eq!(new[row(DEEP_WEIGHTS, DEEP, 7)], [0.0; DEEP]);
        }
    }
}
