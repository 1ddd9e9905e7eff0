//! Sixteen lanes, on most x86-64 since 2013.

use std::arch::x86_64::*;

use super::{Simd, word};

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::net) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

// SAFETY: the vectors are plain lanes. Each block below needs only the instructions,
// and `self` comes from `detect`, which found them.
unsafe impl Simd for Avx2 {
    type Shorts = __m256i;
    type Ints = __m256i;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> __m256i {
        unsafe { _mm256_set1_epi32(word(pair)) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn add_saturating(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_adds_epi16(a, b) }
    }

    #[inline(always)]
    fn clip(self, a: __m256i, top: i16) -> __m256i {
        unsafe { _mm256_min_epi16(_mm256_max_epi16(a, self.splat(0)), self.splat(top)) }
    }

    #[inline(always)]
    fn scale(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_mulhrs_epi16(a, b) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        unsafe {
            let high = _mm256_extracti128_si256::<1>(sums);
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), high);
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
