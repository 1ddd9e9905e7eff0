//! A layer in which every input feeds every output.

use std::array::from_fn;

use super::file::Weights;
use super::simd::Simd;
use super::unit;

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
    pub(super) fn new(file: Weights, weights: usize, biases: usize) -> Self {
        const { assert!(IN.is_multiple_of(2) && OUT.is_multiple_of(BLOCK)) };
        let weight = |row: usize, at: usize| {
            let (input, output) = (row / 2 * 2 + at % 2, (row % 2 * OUT + at) / 2);
            file.stored(weights + input * OUT + output)
        };
        Self {
            weights: from_fn(|row| from_fn(|at| weight(row, at))),
            biases: from_fn(|output| (file.get(biases + output) * unit::PRODUCT) as i32),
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
        let per_row = OUT / S::LANES;
        let mut sums = [0; OUT];
        for first in (0..OUT / BLOCK).map(|block| block * parts) {
            let mut block = [simd.load_ints(&self.biases, 0); MOST_PARTS];
            for (part, sum) in block[..parts].iter_mut().enumerate() {
                *sum = simd.load_ints(&self.biases, first + part);
            }
            for row in (0..IN / 2).map(|pair| 2 * pair) {
                let pair = simd.repeat([inputs[row], inputs[row + 1]]);
                for (part, sum) in block[..parts].iter_mut().enumerate() {
                    // The pair's weights run on from one row into the next.
                    let (row, part) = (row + (first + part) / per_row, (first + part) % per_row);
                    *sum = simd.add_products(*sum, simd.load(&self.weights[row], part), pair);
                }
            }
            for (part, &sum) in block[..parts].iter().enumerate() {
                simd.store_ints(&mut sums, first + part, sum);
            }
        }
        let shift = ((unit::PRODUCT / unit) as u32).ilog2();
        let mut outputs = [0; OUT];
        for (index, output) in outputs.iter_mut().enumerate() {
            let rounded = sums[index].wrapping_add(1 << (shift - 1)) >> shift;
            *output = rounded.max(least.into()).min(i16::MAX.into()) as i16;
        }
        outputs
    }
}
