//! Thirty-two lanes, on x86-64 servers and recent AMD processors.

use std::arch::x86_64::*;

use super::{Simd, word};

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::net) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx512bw").then_some(Self(()))
    }
}

// SAFETY: the vectors are plain lanes. Each block below needs only the instructions,
// and `self` comes from `detect`, which found them.
unsafe impl Simd for Avx512 {
    type Shorts = __m512i;
    type Ints = __m512i;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> __m512i {
        unsafe { _mm512_set1_epi32(word(pair)) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn add_saturating(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_adds_epi16(a, b) }
    }

    #[inline(always)]
    fn clip(self, a: __m512i, top: i16) -> __m512i {
        unsafe { _mm512_min_epi16(_mm512_max_epi16(a, self.splat(0)), self.splat(top)) }
    }

    #[inline(always)]
    fn scale(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_mulhrs_epi16(a, b) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_add_epi32(sums, _mm512_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn total(self, sums: __m512i) -> i32 {
        unsafe { _mm512_reduce_add_epi32(sums) }
    }
}
