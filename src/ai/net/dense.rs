//! A layer in which every input feeds every output.

use std::array::from_fn;

use super::simd::Simd;
use super::{Network, unit};

/// The outputs that are worked out together: few enough for any processor's registers.
const BLOCK: usize = 32;
/// The vectors that a block fills when they are narrowest.
const MOST_PARTS: usize = BLOCK / 4;

#[repr(C, align(64))]
pub(super) struct Dense<const IN: usize, const OUT: usize> {
    /// Processors multiply and add a pair in one step, so each two rows are interleaved.
    weights: [[i16; OUT]; IN],
    biases: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// The layer whose weights and biases start at these places in the file.
    pub(super) fn new(network: &Network, weights: usize, biases: usize) -> Self {
        const { assert!(IN.is_multiple_of(2) && OUT.is_multiple_of(BLOCK)) };
        let weight = |row: usize, at: usize| {
            let (input, output) = (row / 2 * 2 + at % 2, (row % 2 * OUT + at) / 2);
            network.stored(weights + input * OUT + output)
        };
        Self {
            weights: from_fn(|row| from_fn(|at| weight(row, at))),
            biases: from_fn(|output| (network.weight(biases + output) * unit::PRODUCT) as i32),
        }
    }

    /// `biases + inputs × weights`, rounded to a `unit` that is a power of two, and at `least` so much.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        simd: S,
        inputs: &[i16; IN],
        unit: f32,
        least: i16,
    ) -> [i16; OUT] {
        let parts = 2 * BLOCK / S::LANES;
        let mut sums = [0; OUT];
        for first in (0..OUT / BLOCK).map(|block| block * parts) {
            let mut block = [simd.load_ints(&self.biases, 0); MOST_PARTS];
            for (part, sum) in block[..parts].iter_mut().enumerate() {
                *sum = simd.load_ints(&self.biases, first + part);
            }
            for (rows, &pair) in self
                .weights
                .as_chunks::<2>()
                .0
                .iter()
                .zip(inputs.as_chunks().0)
            {
                let pair = simd.repeat(pair);
                for (part, sum) in block[..parts].iter_mut().enumerate() {
                    *sum =
                        simd.add_products(*sum, simd.load(rows.as_flattened(), first + part), pair);
                }
            }
            for (part, &sum) in block[..parts].iter().enumerate() {
                simd.store_ints(&mut sums, first + part, sum);
            }
        }
        let shift = ((unit::PRODUCT / unit) as u32).ilog2();
        let mut outputs = [0; OUT];
        for (output, sum) in outputs.iter_mut().zip(sums) {
            let rounded = sum.wrapping_add(1 << (shift - 1)) >> shift;
            *output = rounded.max(least.into()).min(i16::MAX.into()) as i16;
        }
        outputs
    }
}
