//! One lane, in portable code.

use core::ops::Neg;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Lanes, Operand, Stored, arithmetic};
use crate::float::Format;

/// Whether all code in this build may use an FMA instruction.
pub const BUILD_HAS_FMA: bool =
    cfg!(any(target_feature = "fma", all(target_arch = "aarch64", target_feature = "neon"),));

/// One float. `FUSED` says that the code that uses it is compiled with FMA enabled.
#[derive(Clone, Copy, Debug)]
pub struct Scalar<F, const FUSED: bool = BUILD_HAS_FMA>(pub F);

macro_rules! zip {
    (|$($name:ident = $lanes:ident),+| $body:expr) => {{
        $(let $name = $lanes.0;)+
        Scalar($body)
    }};
}

arithmetic!([F: Format, const FUSED: bool] Scalar<F, FUSED>, zip);

impl<F: Format, const FUSED: bool> Neg for Scalar<F, FUSED> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<F: Format, const FUSED: bool> Operand<F> for Scalar<F, FUSED> {
    #[inline(always)]
    fn splat(self, value: F) -> Self {
        Self(value)
    }
}

impl<F: Format, const FUSED: bool> Operand<Self> for Scalar<F, FUSED> {
    #[inline(always)]
    fn splat(self, value: Self) -> Self {
        value
    }
}

/// The C library's and the `libm` crate's software `fmaf` are not right everywhere. This one is.
#[inline(always)]
fn fma_in_register<F: Format, S: Simd>(simd: S, a: F, b: F, c: F) -> F {
    F::Register::splat(simd, a).mul_add_precise(b, c)[0]
}

impl<F: Format, const FUSED: bool> Lanes<F> for Scalar<F, FUSED> {
    type Mask = bool;
    type Wide = Scalar<f64, FUSED>;

    const COUNT: usize = 1;
    const FUSED: bool = FUSED;
    const REGISTER_TABLE: usize = 0;

    #[inline(always)]
    fn fused(self, b: Self, c: Self) -> Self {
        #[cfg(feature = "std")]
        if FUSED {
            return Self(self.0.std_fma(b.0, c.0));
        }
        Self(dispatch!(Level::baseline(), simd => fma_in_register(simd, self.0, b.0, c.0)))
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if self.0 > other.0 { self } else { other }
    }
    #[inline(always)]
    fn widen(self) -> [Self::Wide; 2] {
        [Scalar(self.0.into()); 2]
    }
    #[inline(always)]
    fn narrow(parts: [Self::Wide; 2]) -> Self {
        Self(F::nearest(parts[0].0))
    }

    #[inline(always)]
    fn add_bits(self, other: Self) -> Self {
        self.splat_bits(self.0.pattern().wrapping_add(other.0.pattern()))
    }
    #[inline(always)]
    fn sub_bits(self, other: Self) -> Self {
        self.splat_bits(self.0.pattern().wrapping_sub(other.0.pattern()))
    }
    #[inline(always)]
    fn and_bits(self, other: Self) -> Self {
        self.splat_bits(self.0.pattern() & other.0.pattern())
    }
    #[inline(always)]
    fn shl_bits(self, by: u32) -> Self {
        self.splat_bits(self.0.pattern() << by)
    }
    #[inline(always)]
    fn shr_bits(self, by: u32) -> Self {
        self.splat_bits(self.0.pattern() >> by)
    }
    #[inline(always)]
    fn lookup<const N: usize>(self, table: &'static [F; N]) -> Self {
        Self(table[self.0.pattern() as usize % N])
    }
    #[inline(always)]
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        let [first, second] = table[self.0.pattern() as usize % N];
        (Self(first), Self(second))
    }

    #[inline(always)]
    fn lt(self, other: Self) -> bool {
        self.0 < other.0
    }
    #[inline(always)]
    fn le(self, other: Self) -> bool {
        self.0 <= other.0
    }
    #[inline(always)]
    fn same_bits(self, other: Self) -> bool {
        self.0.pattern() == other.0.pattern()
    }
    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }

    #[inline(always)]
    fn all_within(self, bound: F) -> bool {
        self.0.pattern() & (F::SIGN - 1) < bound.pattern()
    }
    #[inline(always)]
    fn mend(self, settled: bool, x: Self, settle: impl Fn(F) -> F) -> Self {
        if settled { self } else { Self(settle(x.0)) }
    }
}

impl<F: Format, const FUSED: bool> Stored<F> for Scalar<F, FUSED> {
    #[inline(always)]
    fn load(self, from: &[F]) -> Self {
        Self(from[0])
    }
    #[inline(always)]
    fn store(self, to: &mut [F]) {
        to[0] = self.0;
    }
    #[inline(always)]
    fn load_partial(self, _: &[F]) -> Self {
        self.splat_bits(0)
    }
    #[inline(always)]
    fn store_partial(self, _: &mut [F]) {}
    #[inline(always)]
    fn all(mask: bool) -> bool {
        mask
    }
    #[inline(always)]
    fn false_lanes(mask: bool) -> u64 {
        (!mask).into()
    }
}
