//! The policy head in training: the moves' logits, and backpropagation from them.

use super::head::Head;
use super::lines::Point;
use super::regions::Regions;
use super::samples::Sample;
use super::vector::{Vector, dot};
use crate::ai::net::grid::Grid;
use crate::ai::net::layout::{
    OFFSET_BIASES, OFFSETS, RECENT, TILE_BIAS_WEIGHTS, TILE_QUERY_WEIGHTS,
};

/// The weight of the policy loss, where the value loss has 1.
pub(super) const POLICY_LOSS_WEIGHT: f32 = 0.15;

/// How the moves in one tile are scored, and the gradients of that.
#[derive(Clone)]
struct TilePolicy {
    around: Vector,
    query: Vector,
    query_gradient: Vector,
    bias: f32,
    bias_gradient: f32,
}

/// One position's policy.
pub(super) struct Policy {
    /// For each tile that has a move in it.
    tile_policies: Vec<Option<TilePolicy>>,
    /// The gradient of each move's logit.
    logit_gradients: Vec<f32>,
}

impl Policy {
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            tile_policies: vec![None; grid.tiles()],
            logit_gradients: Vec::new(),
        }
    }

    /// Scores the moves against the best ones, and gives the gradient of the whole board's `query`.
    pub(super) fn learn(
        &mut self,
        head: &mut Head,
        regions: &mut Regions,
        sample: &Sample,
        moves: &[Point],
        query: &Vector,
    ) -> Vector {
        self.tile_policies.fill_with(|| None);
        self.logit_gradients.clear();
        let Some(best) = sample.best else {
            return Vector::ZERO;
        };
        let [query_weights, bias_weights] = [TILE_QUERY_WEIGHTS, TILE_BIAS_WEIGHTS]
            .map(|group| Vector(head.row(group)).turned(sample.mover));
        for (point, &offsets) in moves.iter().zip(&sample.offsets) {
            let tile_policy = self.tile_policies[point.tile].get_or_insert_with(|| {
                TilePolicy::new(
                    regions.around(point.tile),
                    query,
                    &query_weights,
                    &bias_weights,
                )
            });
            let offset_bias: f32 = offset_bias(offsets).map(|at| head.weights[at]).sum();
            self.logit_gradients.push(
                dot(&point.activation.0, &tile_policy.query.0) + tile_policy.bias + offset_bias,
            );
        }
        head.losses.policy += f64::from(softmax_cross_entropy(&mut self.logit_gradients, best));
        head.losses.choices += 1.0;
        for ((point, &offsets), &logit_gradient) in
            moves.iter().zip(&sample.offsets).zip(&self.logit_gradients)
        {
            for at in offset_bias(offsets) {
                head.gradients[at] += logit_gradient;
            }
            if let Some(tile_policy) = &mut self.tile_policies[point.tile] {
                tile_policy
                    .query_gradient
                    .add(logit_gradient, &point.activation);
                tile_policy.bias_gradient += logit_gradient;
            }
        }
        let [of_query, of_query_weights, of_bias_weights] =
            self.backward_tiles(regions, &query_weights, &bias_weights);
        head.add_gradient(
            TILE_QUERY_WEIGHTS,
            1.0,
            &of_query_weights.turned(sample.mover).0,
        );
        head.add_gradient(
            TILE_BIAS_WEIGHTS,
            1.0,
            &of_bias_weights.turned(sample.mover).0,
        );
        of_query
    }

    /// Passes the tiles' gradients on to their regions, and gives those of the three rows that made them.
    fn backward_tiles(
        &self,
        regions: &mut Regions,
        query_weights: &Vector,
        bias_weights: &Vector,
    ) -> [Vector; 3] {
        let [mut of_query, mut of_query_weights, mut of_bias_weights] = [Vector::ZERO; 3];
        for (tile, tile_policy) in self.tile_policies.iter().enumerate() {
            let Some(tile_policy) = tile_policy else {
                continue;
            };
            of_query.add(1.0, &tile_policy.query_gradient);
            of_query_weights.add_product(&tile_policy.query_gradient, &tile_policy.around);
            of_bias_weights.add(tile_policy.bias_gradient, &tile_policy.around);
            let mut of_around = Vector::ZERO;
            of_around.add_product(&tile_policy.query_gradient, query_weights);
            of_around.add(tile_policy.bias_gradient, bias_weights);
            regions.backward_around(tile, &of_around);
        }
        [of_query, of_query_weights, of_bias_weights]
    }

    /// Adds to a point's gradient what it owes as the move with this index, if it is one.
    #[inline(always)]
    pub(super) fn add_gradient(&self, index: usize, tile: usize, gradient: &mut Vector) {
        if let (Some(&logit_gradient), Some(tile_policy)) =
            (self.logit_gradients.get(index), &self.tile_policies[tile])
        {
            gradient.add(logit_gradient, &tile_policy.query);
        }
    }
}

impl TilePolicy {
    fn new(
        around: Vector,
        &(mut query): &Vector,
        query_weights: &Vector,
        bias_weights: &Vector,
    ) -> Self {
        query.add_product(&around, query_weights);
        Self {
            around,
            query,
            query_gradient: Vector::ZERO,
            bias: dot(&around.0, &bias_weights.0),
            bias_gradient: 0.0,
        }
    }
}

/// The weights for a move's places relative to the last ones.
fn offset_bias(offsets: [u8; RECENT]) -> impl Iterator<Item = usize> {
    (0..RECENT).map(move |back| OFFSET_BIASES.start + back * OFFSETS + usize::from(offsets[back]))
}

/// Turns each logit into its gradient, and gives the cross-entropy.
fn softmax_cross_entropy(odds: &mut [f32], best: usize) -> f32 {
    let top = odds.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps subnormal numbers, which are slow, out of the gradients.
    for value in odds.iter_mut() {
        *value = (*value - top).max(-25.0).exp();
    }
    let total: f32 = odds.iter().sum();
    let loss = -(odds[best] / total).ln();
    odds[best] -= total;
    for value in odds {
        *value *= POLICY_LOSS_WEIGHT / total;
    }
    loss
}
