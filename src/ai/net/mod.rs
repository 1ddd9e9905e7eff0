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
/// An activation of 1 in the integer layer.
const UNIT: f32 = 128.0;

const SHIPPED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

/// A set of weights. Nothing is unpacked until a rule is first played.
pub(crate) struct Network<'a> {
    file: &'a [u8; 2 * WEIGHTS],
    by_rule: [OnceLock<Box<Layers>>; 4],
}

/// One line's vector: Black's view, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The network unpacked for one rule.
struct Layers {
    /// For each shape, its row when straight and when diagonal.
    rows: Vec<[Row; 2]>,
    /// For Black to move and for White.
    heads: [Head; 2],
}

/// The layers after the sum, reordered to take Black's view first.
#[repr(C, align(64))]
struct Head {
    hidden_weights: [[f32; HIDDEN]; WIDTH],
    hidden_biases: [f32; HIDDEN],
    value_weights: [f32; HIDDEN],
    policy_weights: [[f32; WIDTH]; HIDDEN],
    policy_biases: [f32; WIDTH],
    nearness: [[f32; OFFSETS]; RECENT],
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
        f32::from(i16::from_le_bytes([
            self.file[2 * index],
            self.file[2 * index + 1],
        ])) / FILE_UNIT
    }

    fn layers(&self, rule: Rule) -> &Layers {
        self.by_rule[rule as usize].get_or_init(|| {
            let heads = [Color::Black, Color::White].map(|mover| self.head(rule, mover));
            Box::new(Layers {
                rows: self.rows(rule),
                heads,
            })
        })
    }

    fn rows(&self, rule: Rule) -> Vec<[Row; 2]> {
        let weights: Vec<f32> = layout::LINES
            .map(|index| self.weight(index) * UNIT)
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

    fn head(&self, rule: Rule, mover: Color) -> Head {
        let at = |group: std::ops::Range<usize>, index| self.weight(group.start + index);
        let channel = |index| layout::channel(mover, index);
        let role = layout::role(rule, mover);
        let gain = layout::POOL_GAIN / UNIT;
        Head {
            hidden_weights: from_fn(|input| {
                from_fn(|unit| gain * at(layout::HIDDEN_WEIGHTS, channel(input) * HIDDEN + unit))
            }),
            hidden_biases: from_fn(|unit| at(layout::HIDDEN_BIASES, role * HIDDEN + unit)),
            value_weights: from_fn(|unit| at(layout::VALUE_WEIGHTS, unit)),
            policy_weights: from_fn(|unit| {
                from_fn(|output| at(layout::POLICY_WEIGHTS, unit * WIDTH + channel(output)))
            }),
            policy_biases: from_fn(|output| at(layout::POLICY_BIASES, channel(output))),
            nearness: from_fn(|back| from_fn(|place| at(layout::NEARNESS, back * OFFSETS + place))),
        }
    }
}
