//! The little linear algebra that training needs, written so that it compiles to vector code.

/// `to += factor × from`
#[inline(always)]
pub(super) fn add_scaled<const N: usize>(to: &mut [f32; N], factor: f32, from: &[f32; N]) {
    let from = *from;
    for index in 0..N {
        to[index] += factor * from[index];
    }
}

#[inline(always)]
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
