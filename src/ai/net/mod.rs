//! The network that judges positions and ranks moves.
//!
//! Each line through an empty point is looked up as a vector. The four vectors
//! are added and clipped at zero, which lets crossing lines count for more than
//! their sum. Those are summed over the board, and one hidden layer turns the
//! sum into a winning chance and into a taste by which each point is scored as
//! a move. A stone changes only the points on its lines, so the sum is updated,
//! never recomputed.

mod evaluator;
pub(crate) mod layout;
mod simd;

use std::array::from_fn;
use std::sync::OnceLock;

pub(crate) use evaluator::Evaluator;

use super::board::LineTable;
use crate::engine::{Color, Rule};
use layout::{HIDDEN, OFFSETS, RECENT, VIEW, WEIGHTS, WIDTH};

/// A weight of 1 in the file, where each is a little-endian `i16`.
pub(crate) const FILE_UNIT: f32 = 2048.0;
/// The most that a channel counts for, in the units of a [`Row`].
const TOP: i16 = (layout::CEILING * scale::ROW) as i16;

/// What stands for 1 at each stage of the integer arithmetic, and the shifts between stages.
mod scale {
    use super::{FILE_UNIT, layout::POOL_GAIN};

    pub(super) const ROW: f32 = 128.0;
    pub(super) const SUM_SHIFT: i32 = 2;
    pub(super) const BEFORE_HIDDEN: f32 = ROW / (1 << SUM_SHIFT) as f32 / POOL_GAIN * FILE_UNIT;
    pub(super) const HIDDEN_SHIFT: i32 = 11;
    pub(super) const OUTPUT: f32 = BEFORE_HIDDEN / (1 << HIDDEN_SHIFT) as f32 * FILE_UNIT;
    pub(super) const TASTE_SHIFT: i32 = 10;
    pub(super) const LOGIT: f32 = OUTPUT / (1 << TASTE_SHIFT) as f32 * ROW;
}

const SHIPPED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

/// A set of weights. Nothing is unpacked until a rule is first played.
pub(crate) struct Network<'a> {
    file: &'a [u8; 2 * WEIGHTS],
    by_rule: [OnceLock<Layers>; 4],
}

/// One line's vector: Black's view, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// Clipped vectors, added up over the board.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums([i32; WIDTH]);

/// The network unpacked for one rule.
struct Layers {
    /// For each shape, its row when straight and when diagonal.
    rows: Vec<[Row; 2]>,
    /// One for each colour only if the rule tells them apart, as two crowd the cache.
    heads: Vec<Head>,
}

/// The layers after the sum. They take and give the mover's view first.
struct Head {
    hidden: Dense<{ WIDTH / 2 }, HIDDEN>,
    taste: Dense<{ HIDDEN / 2 }, WIDTH>,
    value: [i16; HIDDEN],
    nearness: [[i32; OFFSETS]; RECENT],
}

/// A full layer with `IN` pairs of inputs. Processors multiply and add a pair in one step.
#[repr(C, align(64))]
struct Dense<const IN: usize, const OUT: usize> {
    weights: [[[i16; 2]; OUT]; IN],
    biases: [i32; OUT],
}

impl Layers {
    #[inline(always)]
    fn row(&self, shape: u16, axis: usize) -> &Row {
        &self.rows[usize::from(shape)][axis / 2 % 2]
    }

    fn head(&self, mover: Color) -> &Head {
        self.heads.get(mover as usize).unwrap_or(&self.heads[0])
    }
}

impl<'a> Network<'a> {
    /// The weights that are built into the program.
    pub(crate) fn shipped() -> &'static Network<'static> {
        static NETWORK: Network = Network::new(SHIPPED);
        &NETWORK
    }

    pub(crate) const fn new(file: &'a [u8; 2 * WEIGHTS]) -> Self {
        Self {
            file,
            by_rule: [const { OnceLock::new() }; 4],
        }
    }

    pub(crate) fn weight(&self, index: usize) -> f32 {
        f32::from(self.stored(index)) / FILE_UNIT
    }

    fn stored(&self, index: usize) -> i16 {
        i16::from_le_bytes([self.file[2 * index], self.file[2 * index + 1]])
    }

    fn layers(&self, rule: Rule) -> &Layers {
        self.by_rule[rule as usize].get_or_init(|| {
            let mut roles = [Color::Black, Color::White]
                .map(|mover| layout::role(rule, mover))
                .to_vec();
            roles.dedup();
            Layers {
                rows: self.rows(rule),
                heads: roles.into_iter().map(|role| self.head(role)).collect(),
            }
        })
    }

    fn rows(&self, rule: Rule) -> Vec<[Row; 2]> {
        let weights: Vec<f32> = layout::LINES
            .map(|index| self.weight(index) * scale::ROW)
            .collect();
        let (parts, _) = weights.as_chunks::<VIEW>();
        let row = |shape, diagonal| {
            let mut row = Row([0; WIDTH]);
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
        let biases = layout::HIDDEN_BIASES.start + role * HIDDEN;
        let nearness = |back, place| self.weight(layout::NEARNESS.start + back * OFFSETS + place);
        Head {
            hidden: self.dense(layout::HIDDEN_WEIGHTS.start, biases, scale::BEFORE_HIDDEN),
            taste: self.dense(
                layout::POLICY_WEIGHTS.start,
                layout::POLICY_BIASES.start,
                scale::OUTPUT,
            ),
            value: from_fn(|unit| self.stored(layout::VALUE_WEIGHTS.start + unit)),
            nearness: from_fn(|back| {
                from_fn(|place| (nearness(back, place) * scale::LOGIT) as i32)
            }),
        }
    }

    /// The layer whose weights and biases start at these places in the file.
    fn dense<const IN: usize, const OUT: usize>(
        &self,
        weights: usize,
        biases: usize,
        unit: f32,
    ) -> Dense<IN, OUT> {
        let weight = |input: usize, output| self.stored(weights + input * OUT + output);
        Dense {
            weights: from_fn(|pair| {
                from_fn(|output| [0, 1].map(|at| weight(2 * pair + at, output)))
            }),
            biases: from_fn(|output| (self.weight(biases + output) * unit) as i32),
        }
    }
}
