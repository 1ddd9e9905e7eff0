//! Eight lanes, on 64-bit ARM.

use std::arch::aarch64::*;

use super::{Simd, word};

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::net) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

// SAFETY: the vectors are plain lanes. Each block below needs only the instructions,
// and `self` comes from `detect`, which found them.
unsafe impl Simd for Neon {
    type Shorts = int16x8_t;
    type Ints = int32x4_t;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "neon")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> int16x8_t {
        unsafe { vreinterpretq_s16_s32(vdupq_n_s32(word(pair))) }
    }

    #[inline(always)]
    fn add(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        unsafe { vaddq_s16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        unsafe { vsubq_s16(a, b) }
    }

    #[inline(always)]
    fn add_saturating(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        unsafe { vqaddq_s16(a, b) }
    }

    #[inline(always)]
    fn clip(self, a: int16x8_t, top: i16) -> int16x8_t {
        unsafe { vminq_s16(vmaxq_s16(a, self.splat(0)), self.splat(top)) }
    }

    #[inline(always)]
    fn scale(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        unsafe { vqrdmulhq_s16(a, b) }
    }

    #[inline(always)]
    fn add_products(self, sums: int32x4_t, a: int16x8_t, b: int16x8_t) -> int32x4_t {
        unsafe {
            let low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
            vaddq_s32(sums, vpaddq_s32(low, vmull_high_s16(a, b)))
        }
    }

    #[inline(always)]
    fn total(self, sums: int32x4_t) -> i32 {
        unsafe { vaddvq_s32(sums) }
    }
}
