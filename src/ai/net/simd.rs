//! Chooses vector instructions at run time.
//!
//! There are no intrinsics in the network. Its loops are plain Rust, compiled
//! once for each instruction set, with no fused or reordered arithmetic, so
//! every machine computes the same numbers.

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// What the target always has: SSE2 on x86-64, NEON on ARM.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Simd {
    /// Every set that works here, the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            Some(Kind::Baseline),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Kind::Avx2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512bw").then_some(Kind::Avx512),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    pub(super) fn best() -> Self {
        Self::available().last().unwrap_or(Self(Kind::Baseline))
    }

    /// Runs `kernel`, which must be `#[inline(always)]` throughout to gain anything.
    #[inline(always)]
    #[allow(
        unsafe_code,
        reason = "code for a wider instruction set is unsafe to call"
    )]
    pub(super) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            Kind::Baseline => baseline(kernel),
            // SAFETY: only `available` makes this kind, after asking the processor.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512(kernel) },
        }
    }
}

#[inline(never)]
fn baseline<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn avx512<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}
