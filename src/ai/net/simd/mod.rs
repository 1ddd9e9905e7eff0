//! The network's three inner loops, with vector instructions chosen at run time.
//!
//! All of it is integer arithmetic, so every machine computes the same numbers.
//! [`portable`] defines them, and is what ARM and older x86-64 run.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use super::{Dense, Row};

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

/// One line of one point changing.
pub(super) struct Edit<'a> {
    /// Where the point's vector is, among those from before the move.
    pub(super) point: usize,
    pub(super) old: &'a Row,
    pub(super) new: &'a Row,
}

macro_rules! dispatch {
    ($simd:expr, $kernel:ident $arguments:tt) => {
        match $simd.0 {
            Kind::Portable => portable::$kernel $arguments,
            // SAFETY: only `available` makes this kind, after asking the processor.
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code, reason = "AVX2 code is unsafe to call, and much faster")]
            Kind::Avx2 => unsafe { avx2::$kernel $arguments },
        }
    };
}

impl Simd {
    /// Every set that works here, the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            Some(Kind::Portable),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Kind::Avx2),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    pub(super) fn best() -> Self {
        Self::available().last().unwrap_or(Self(Kind::Portable))
    }

    /// Writes each edited point's new vector to `after`, and brings the sums of the clipped
    /// vectors up to date with that and with the loss of the point at `filled`.
    #[inline]
    pub(super) fn apply<'a>(
        self,
        before: &[Row],
        filled: usize,
        edits: impl Iterator<Item = Edit<'a>>,
        after: &mut [Row],
        sums: &mut super::Sums,
    ) {
        dispatch!(self, apply(before, filled, edits, after, sums))
    }

    /// `(biases + inputs × weights) >> shift`, saturated.
    #[inline]
    pub(super) fn dense<const IN: usize, const OUT: usize>(
        self,
        layer: &Dense<IN, OUT>,
        inputs: &[[i16; 2]; IN],
        shift: i32,
    ) -> [i16; OUT] {
        dispatch!(self, dense(layer, inputs, shift))
    }

    /// Gives each `found` the dot product of `taste` with its point's clipped vector.
    #[inline]
    pub(super) fn dots<'a>(
        self,
        taste: &Row,
        points: impl Iterator<Item = (&'a Row, impl FnOnce(i32))>,
    ) {
        dispatch!(self, dots(taste, points))
    }
}
