//! The inner loops in AVX2. Left to itself, the compiler keeps their vectors on the stack.

#![allow(
    unsafe_code,
    reason = "there is no safe way between arrays and vector registers"
)]

use std::arch::x86_64::*;

use super::Edit;
use crate::ai::net::layout::WIDTH;
use crate::ai::net::{Dense, Row, Sums, TOP};

/// The registers that one [`Row`] fills.
const PARTS: usize = WIDTH / 16;

/// Integers, of which every bit pattern is a value.
trait Plain: Copy {}
impl Plain for i16 {}
impl Plain for i32 {}
impl Plain for [i16; 2] {}

/// The `part`th 32 bytes.
#[inline(always)]
fn load<T: Plain>(from: &[T], part: usize) -> __m256i {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    let from = &from[part * lanes..][..lanes];
    // SAFETY: the slice is exactly one vector of initialised bytes.
    unsafe { from.as_ptr().cast::<__m256i>().read_unaligned() }
}

#[inline(always)]
fn store<T: Plain>(to: &mut [T], part: usize, vector: __m256i) {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    let to = &mut to[part * lanes..][..lanes];
    // SAFETY: the slice is exactly one vector long, and any bytes are valid in it.
    unsafe { to.as_mut_ptr().cast::<__m256i>().write_unaligned(vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn clip(channels: __m256i) -> __m256i {
    let positive = _mm256_max_epi16(channels, _mm256_setzero_si256());
    _mm256_min_epi16(positive, _mm256_set1_epi16(TOP))
}

#[target_feature(enable = "avx2")]
pub(super) fn apply<'a>(
    before: &[Row],
    filled: usize,
    edits: impl Iterator<Item = Edit<'a>>,
    after: &mut [Row],
    sums: &mut Sums,
) {
    let mut totals = [_mm256_setzero_si256(); PARTS];
    for (Edit { point, old, new }, after) in edits.zip(after) {
        let before = &before[point];
        for (part, total) in totals.iter_mut().enumerate() {
            let was = load(&before.0, part);
            let step = _mm256_sub_epi16(load(&new.0, part), load(&old.0, part));
            let is = _mm256_add_epi16(was, step);
            store(&mut after.0, part, is);
            *total = _mm256_add_epi16(*total, _mm256_sub_epi16(clip(is), clip(was)));
        }
    }
    for (part, &total) in totals.iter().enumerate() {
        let total = _mm256_sub_epi16(total, clip(load(&before[filled].0, part)));
        let low = _mm256_cvtepi16_epi32(_mm256_castsi256_si128(total));
        let high = _mm256_cvtepi16_epi32(_mm256_extracti128_si256::<1>(total));
        for (half, wide) in [(2 * part, low), (2 * part + 1, high)] {
            let sum = _mm256_add_epi32(load(&sums.0, half), wide);
            store(&mut sums.0, half, sum);
        }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn dense<const IN: usize, const OUT: usize>(
    layer: &Dense<IN, OUT>,
    inputs: &[[i16; 2]; IN],
    shift: i32,
) -> [i16; OUT] {
    const { assert!(OUT.is_multiple_of(32)) };
    let (mut outputs, shift) = ([0; OUT], _mm_cvtsi32_si128(shift));
    for block in 0..OUT / 32 {
        let mut sums = [_mm256_setzero_si256(); 4];
        for (part, sum) in sums.iter_mut().enumerate() {
            *sum = load(&layer.biases, 4 * block + part);
        }
        for (row, &[first, second]) in layer.weights.iter().zip(inputs) {
            let pair = _mm256_set1_epi32(i32::from(first as u16) | i32::from(second) << 16);
            for (part, sum) in sums.iter_mut().enumerate() {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(load(row, 4 * block + part), pair));
            }
        }
        for half in 0..2 {
            let low = _mm256_sra_epi32(sums[2 * half], shift);
            let high = _mm256_sra_epi32(sums[2 * half + 1], shift);
            // Packing interleaves its halves, which the permutation undoes.
            let packed = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
            store(&mut outputs, 2 * block + half, packed);
        }
    }
    outputs
}

#[target_feature(enable = "avx2")]
pub(super) fn dots<'a>(taste: &Row, points: impl Iterator<Item = (&'a Row, impl FnOnce(i32))>) {
    let taste = *taste;
    for (point, found) in points {
        let mut sum = _mm256_setzero_si256();
        for part in 0..PARTS {
            let terms = _mm256_madd_epi16(clip(load(&point.0, part)), load(&taste.0, part));
            sum = _mm256_add_epi32(sum, terms);
        }
        let high = _mm256_extracti128_si256::<1>(sum);
        let four = _mm_add_epi32(_mm256_castsi256_si128(sum), high);
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        let one = _mm_add_epi32(two, _mm_shuffle_epi32::<1>(two));
        found(_mm_cvtsi128_si32(one));
    }
}
