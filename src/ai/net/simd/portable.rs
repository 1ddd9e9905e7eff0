//! The operations in plain Rust, which the compiler vectorises as it can.

use std::array::from_fn;

use super::Simd;

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::net) struct Portable;

// SAFETY: arrays of integers are nothing but their lanes.
unsafe impl Simd for Portable {
    type Shorts = [i16; 8];
    type Ints = [i32; 4];

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> [i16; 8] {
        from_fn(|at| pair[at % 2])
    }

    #[inline(always)]
    fn add(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| a[at].wrapping_add(b[at]))
    }

    #[inline(always)]
    fn sub(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| a[at].wrapping_sub(b[at]))
    }

    #[inline(always)]
    fn add_saturating(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| a[at].saturating_add(b[at]))
    }

    #[inline(always)]
    fn clip(self, a: [i16; 8], top: i16) -> [i16; 8] {
        from_fn(|at| a[at].max(0).min(top))
    }

    #[inline(always)]
    fn scale(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| ((i32::from(a[at]) * i32::from(b[at]) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 4], a: [i16; 8], b: [i16; 8]) -> [i32; 4] {
        let product = |at: usize| i32::from(a[at]) * i32::from(b[at]);
        from_fn(|at| sums[at].wrapping_add(product(2 * at).wrapping_add(product(2 * at + 1))))
    }

    #[inline(always)]
    fn total(self, sums: [i32; 4]) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
