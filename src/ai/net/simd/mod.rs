//! The few vector operations that the network needs, in each instruction set, chosen at run time.
//!
//! All of it is integer arithmetic, so every machine computes the same numbers.
//! [`portable`] defines them.

#![allow(
    unsafe_code,
    reason = "vector instructions are unsafe to call, and much faster"
)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

/// An instruction set. Holding a value of the type proves that the processor has it.
///
/// # Safety
///
/// `Shorts` and `Ints` are nothing but their lanes, so that any bits are a value of them.
pub(super) unsafe trait Simd: Copy {
    /// [`Simd::LANES`] of `i16`.
    type Shorts: Copy;
    /// Half as many of `i32`.
    type Ints: Copy;
    const LANES: usize = size_of::<Self::Shorts>() / size_of::<i16>();

    /// Compiles `work` for this set. Whatever it calls must be inlined to gain from that.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The pair, over and over.
    fn repeat(self, pair: [i16; 2]) -> Self::Shorts;
    fn add(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn sub(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    fn add_saturating(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// Brings each lane within 0 and `top`.
    fn clip(self, a: Self::Shorts, top: i16) -> Self::Shorts;
    /// `a × b / 32768`, rounded. No lane may be -32768 in both.
    fn scale(self, a: Self::Shorts, b: Self::Shorts) -> Self::Shorts;
    /// Adds to each of `sums` the products of a pair of lanes.
    fn add_products(self, sums: Self::Ints, a: Self::Shorts, b: Self::Shorts) -> Self::Ints;
    fn total(self, sums: Self::Ints) -> i32;

    #[inline(always)]
    fn splat(self, value: i16) -> Self::Shorts {
        self.repeat([value; 2])
    }

    /// The `part`th vector of the slice.
    #[inline(always)]
    fn load(self, from: &[i16], part: usize) -> Self::Shorts {
        let from = &from[part * Self::LANES..][..Self::LANES];
        // SAFETY: the slice is exactly one vector long.
        unsafe { from.as_ptr().cast::<Self::Shorts>().read_unaligned() }
    }

    #[inline(always)]
    fn store(self, to: &mut [i16], part: usize, vector: Self::Shorts) {
        let to = &mut to[part * Self::LANES..][..Self::LANES];
        // SAFETY: as in `load`.
        unsafe { (to.as_mut_ptr().cast::<Self::Shorts>()).write_unaligned(vector) }
    }

    #[inline(always)]
    fn load_ints(self, from: &[i32], part: usize) -> Self::Ints {
        let from = &from[part * Self::LANES / 2..][..Self::LANES / 2];
        // SAFETY: as in `load`.
        unsafe { from.as_ptr().cast::<Self::Ints>().read_unaligned() }
    }

    #[inline(always)]
    fn store_ints(self, to: &mut [i32], part: usize, vector: Self::Ints) {
        let to = &mut to[part * Self::LANES / 2..][..Self::LANES / 2];
        // SAFETY: as in `load`.
        unsafe { to.as_mut_ptr().cast::<Self::Ints>().write_unaligned(vector) }
    }
}

/// One of the sets that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Set {
    Portable(portable::Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl Set {
    /// Every set that works here, the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let sets = [
            Some(Self::Portable(portable::Portable)),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::Neon),
        ];
        sets.into_iter().flatten()
    }

    pub(super) fn best() -> Self {
        (Self::available().last()).unwrap_or(Self::Portable(portable::Portable))
    }
}

/// Runs an expression that is generic in its [`Simd`]: `with_simd!(set, |simd| ...)`.
macro_rules! with_simd {
    ($set:expr, |$simd:ident| $work:expr) => {
        match $set {
            Set::Portable($simd) => $simd.run(|| $work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Set::Avx512($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "aarch64")]
            Set::Neon($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_simd;

/// Two lanes as the one word that they fill.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn word([first, second]: [i16; 2]) -> i32 {
    i32::from(first as u16) | i32::from(second) << 16
}
