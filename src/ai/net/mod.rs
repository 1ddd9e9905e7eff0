//! The network that judges positions and ranks moves.
//!
//! Each line through an empty point is looked up as a vector. The four vectors
//! are added and clipped at zero, which lets crossing lines count for more than
//! their sum. The [`accumulator`] sums the points by tile, and the tiles are summed by region of
//! the [`grid`].
//! A region is clipped in turn, so that threats count for more together than scattered.
//! The [`evaluator`] turns the sums of all tiles and regions into a winning chance,
//! which is the value, and into a *query* vector for the policy. A move's logit is the dot
//! product of that query with its point's vector, plus biases for its tile and for its distance
//! from the last two moves.

mod accumulator;
mod dense;
mod evaluator;
pub(crate) mod file;
pub(crate) mod grid;
pub(crate) mod layout;
mod simd;

use std::array::from_fn;
use std::ops::Range;
use std::sync::OnceLock;

pub(crate) use evaluator::Evaluator;

use super::board::LineTable;
use crate::engine::{Color, Rule};
use dense::Dense;
use file::{FILE_UNIT, Weights};
use layout::{DEEP, HIDDEN, INPUTS, OFFSETS, RECENT, VIEW, WIDTH};
use simd::Simd;

/// The most that a point's channel counts for.
const TOP: i16 = (layout::CEILING * unit::POINT) as i16;

/// The quantisation scales: the integer that stands for 1.0 at each stage.
mod unit {
    use super::{FILE_UNIT, layout::TILE_GAIN};

    /// Of lines, points and tiles.
    pub(super) const POINT: f32 = 128.0;
    pub(super) const REGION: f32 = POINT / TILE_GAIN;
    /// Of what goes into a dense layer.
    pub(super) const INPUT: f32 = 256.0;
    /// Of an input times a weight.
    pub(super) const PRODUCT: f32 = INPUT * FILE_UNIT;
    /// Of the policy's query.
    pub(super) const QUERY: f32 = 512.0;
    pub(super) const LOGIT: f32 = QUERY * POINT;
    /// Of the factor in [`Simd::scale`](super::Simd::scale).
    pub(super) const FACTOR: f32 = 32768.0;
}

/// A set of weights. Nothing is unpacked until a rule is first played.
pub(crate) struct Network<'a> {
    pub(crate) weights: Weights<'a>,
    by_rule: [OnceLock<Layers>; 4],
}

/// The channels of a line, point, tile or region: Black's view, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Row {
    const ZERO: Self = Self([0; WIDTH]);

    /// Swaps between Black's view first and the mover's first.
    #[inline(always)]
    fn turned(&self, mover: Color) -> Self {
        let first = VIEW * mover as usize;
        let mut turned = Self::ZERO;
        turned.0[..VIEW].copy_from_slice(&self.0[first..][..VIEW]);
        turned.0[VIEW..].copy_from_slice(&self.0[VIEW - first..][..VIEW]);
        turned
    }
}

/// The network unpacked for one rule.
struct Layers {
    /// For each shape, its row when straight and when diagonal.
    rows: Vec<[Row; 2]>,
    thresholds: Row,
    /// One for each colour only if the rule tells them apart, as two crowd the cache.
    heads: Vec<Head>,
}

/// The layers after the sums. They take and give the mover's view first.
struct Head {
    hidden: Dense<INPUTS, HIDDEN>,
    deep: Dense<HIDDEN, DEEP>,
    value: [i16; HIDDEN],
    deep_value: [i16; DEEP],
    /// The policy's query for the whole board.
    query: Dense<HIDDEN, WIDTH>,
    tile_query_weights: Row,
    tile_bias_weights: Row,
    offset_bias: [[i32; OFFSETS]; RECENT],
}

impl Layers {
    #[inline(always)]
    fn row(&self, shape: u16, axis: usize) -> &Row {
        &self.rows[usize::from(shape)][axis / 2 % 2]
    }

    /// A point's four lines added up.
    #[inline(always)]
    fn point<S: Simd>(&self, simd: S, shapes: [u16; 4]) -> Row {
        let row = |axis| self.row(shapes[axis], axis);
        let lines = [row(0), row(1), row(2), row(3)];
        let mut point = Row::ZERO;
        for part in 0..WIDTH / S::LANES {
            simd.store(&mut point.0, part, sum_of_four(simd, lines, part));
        }
        point
    }

    fn head(&self, mover: Color) -> &Head {
        self.heads.get(mover as usize).unwrap_or(&self.heads[0])
    }
}

#[inline(always)]
fn sum_of_four<S: Simd>(simd: S, [a, b, c, d]: [&Row; 4], part: usize) -> S::Shorts {
    let first = simd.add(simd.load(&a.0, part), simd.load(&b.0, part));
    simd.add(
        first,
        simd.add(simd.load(&c.0, part), simd.load(&d.0, part)),
    )
}

impl<'a> Network<'a> {
    /// The weights that are built into the program.
    pub(crate) fn shipped() -> &'static Network<'static> {
        static NETWORK: Network = Network::new(Weights::SHIPPED);
        &NETWORK
    }

    pub(crate) const fn new(weights: Weights<'a>) -> Self {
        Self {
            weights,
            by_rule: [const { OnceLock::new() }; 4],
        }
    }

    fn layers(&self, rule: Rule) -> &Layers {
        self.by_rule[rule as usize].get_or_init(|| {
            let mut roles = [Color::Black, Color::White]
                .map(|mover| layout::role(rule, mover))
                .to_vec();
            roles.dedup();
            Layers {
                rows: self.rows(rule),
                thresholds: self.scaled(layout::THRESHOLDS, unit::REGION),
                heads: roles.into_iter().map(|role| self.head(role)).collect(),
            }
        })
    }

    fn rows(&self, rule: Rule) -> Vec<[Row; 2]> {
        let weights: Vec<f32> = layout::LINES
            .map(|index| self.weights.get(index) * unit::POINT)
            .collect();
        let (parts, _) = weights.as_chunks::<VIEW>();
        let row = |shape, diagonal| {
            let mut row = Row::ZERO;
            for (view, viewer) in row.0.chunks_mut(VIEW).zip([Color::Black, Color::White]) {
                let mut sum = [0.0; VIEW];
                for part in layout::rows_of(shape, diagonal, rule, viewer) {
                    sum = from_fn(|channel| sum[channel] + parts[part][channel]);
                }
                view.copy_from_slice(&sum.map(|sum| (sum + 0.5f32.copysign(sum)) as i16));
            }
            row
        };
        let shapes = LineTable::of(rule).shapes().iter();
        shapes
            .map(|shape| [row(shape, false), row(shape, true)])
            .collect()
    }

    fn head(&self, role: usize) -> Head {
        use layout::{
            DEEP_BIASES, DEEP_VALUE_WEIGHTS, DEEP_WEIGHTS, HIDDEN_BIASES, HIDDEN_WEIGHTS,
            OFFSET_BIASES, POLICY_BIASES, POLICY_WEIGHTS, TILE_BIAS_WEIGHTS, TILE_QUERY_WEIGHTS,
            VALUE_WEIGHTS,
        };
        let weights = self.weights;
        let first = layout::head(role).start;
        let own = |group: Range<usize>| first + group.start..first + group.end;
        let start = |group: Range<usize>| first + group.start;
        let offset_bias = |back, place| weights.get(start(OFFSET_BIASES) + back * OFFSETS + place);
        Head {
            hidden: Dense::new(weights, start(HIDDEN_WEIGHTS), start(HIDDEN_BIASES)),
            deep: Dense::new(weights, start(DEEP_WEIGHTS), start(DEEP_BIASES)),
            value: from_fn(|unit| weights.stored(start(VALUE_WEIGHTS) + unit)),
            deep_value: from_fn(|unit| weights.stored(start(DEEP_VALUE_WEIGHTS) + unit)),
            query: Dense::new(weights, start(POLICY_WEIGHTS), start(POLICY_BIASES)),
            tile_query_weights: self.scaled(
                own(TILE_QUERY_WEIGHTS),
                unit::QUERY / unit::REGION * unit::FACTOR,
            ),
            tile_bias_weights: self.scaled(own(TILE_BIAS_WEIGHTS), FILE_UNIT),
            offset_bias: from_fn(|back| {
                from_fn(|place| (offset_bias(back, place) * unit::LOGIT) as i32)
            }),
        }
    }

    /// A group of weights in another unit, repeated to fill the row.
    fn scaled(&self, group: Range<usize>, unit: f32) -> Row {
        Row(from_fn(|at| {
            (self.weights.get(group.start + at % group.len()) * unit) as i16
        }))
    }
}
