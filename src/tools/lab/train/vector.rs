//! The little linear algebra that training needs, written so that it compiles to vector code.

use crate::ai::net::layout::{CEILING, VIEW, WIDTH};
use crate::engine::Color;

/// Black's view, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [f32; WIDTH]);

impl Vector {
    pub(super) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub(super) fn sum_of(all: &[Self], [a, b, c, d]: [usize; 4]) -> Self {
        let (mut sum, b, c, d) = (all[a], &all[b].0, &all[c].0, &all[d].0);
        for at in 0..WIDTH {
            sum.0[at] = (sum.0[at] + b[at]) + (c[at] + d[at]);
        }
        sum
    }

    #[inline(always)]
    pub(super) fn add(&mut self, factor: f32, other: &Self) {
        add_scaled(&mut self.0, factor, &other.0);
    }

    /// Adds the two, multiplied channel by channel.
    #[inline(always)]
    pub(super) fn add_product(&mut self, a: &Self, b: &Self) {
        for at in 0..WIDTH {
            self.0[at] += a.0[at] * b.0[at];
        }
    }

    /// This gradient, in the channels where `clipped` was not cut off.
    #[inline(always)]
    pub(super) fn through_clip(mut self, clipped: &Self) -> Self {
        for at in 0..WIDTH {
            let is_live = (clipped.0[at] > 0.0) & (clipped.0[at] < CEILING);
            self.0[at] = if is_live { self.0[at] } else { 0.0 };
        }
        self
    }

    /// Swaps between Black's view first and the mover's first.
    pub(super) fn turned(mut self, mover: Color) -> Self {
        if mover == Color::White {
            let (first, second) = self.0.split_at_mut(VIEW);
            first.swap_with_slice(second);
        }
        self
    }
}

/// `to += factor × from`
#[inline(always)]
pub(super) fn add_scaled<const N: usize>(to: &mut [f32; N], factor: f32, from: &[f32; N]) {
    let from = *from;
    for index in 0..N {
        to[index] += factor * from[index];
    }
}

/// Inlined, it would be vectorised across its calls, which is much slower.
#[inline(never)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const LANES: usize = 16;
    let mut lanes = [0.0; LANES];
    for (a, b) in a
        .as_chunks::<LANES>()
        .0
        .iter()
        .zip(b.as_chunks::<LANES>().0)
    {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    // Without this barrier the optimiser narrows the loop above to suit the sum below.
    let lanes = std::hint::black_box(lanes);
    let quarters: [f32; 4] =
        std::array::from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]));
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

/// A group of the flat weights as rows of `N`.
pub(super) fn rows<const N: usize>(all: &[f32], group: std::ops::Range<usize>) -> &[[f32; N]] {
    all[group].as_chunks().0
}

pub(super) fn rows_mut<const N: usize>(
    all: &mut [f32],
    group: std::ops::Range<usize>,
) -> &mut [[f32; N]] {
    all[group].as_chunks_mut().0
}
