//! One lane, in portable code.

use core::hint::select_unpredictable;
use core::ops::Neg;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Lanes, Operand, Stored, arithmetic};
use crate::float::Format;

/// Whether all code in this build may use an FMA instruction.
pub const BUILD_HAS_FMA: bool =
    cfg!(any(target_feature = "fma", all(target_arch = "aarch64", target_feature = "neon"),));

/// One float. `FUSED` says that the code that uses it is compiled with FMA enabled.
/// For `IN_LOOP`, see [`Lanes::IN_LOOP`].
#[derive(Clone, Copy, Debug)]
pub struct Scalar<F, const FUSED: bool = BUILD_HAS_FMA, const IN_LOOP: bool = false>(pub F);

macro_rules! zip {
    (|$($name:ident = $lanes:ident),+| $body:expr) => {{
        $(let $name = $lanes.0;)+
        Scalar($body)
    }};
}

arithmetic!([F: Format, const FUSED: bool, const IN_LOOP: bool] Scalar<F, FUSED, IN_LOOP>, zip);

impl<F: Format, const FUSED: bool, const IN_LOOP: bool> Neg for Scalar<F, FUSED, IN_LOOP> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<F: Format, const FUSED: bool, const IN_LOOP: bool> Operand<F> for Scalar<F, FUSED, IN_LOOP> {
    #[inline(always)]
    fn splat(self, value: F) -> Self {
        Self(value)
    }
}

impl<F: Format, const FUSED: bool, const IN_LOOP: bool> Operand<Self>
    for Scalar<F, FUSED, IN_LOOP>
{
    #[inline(always)]
    fn splat(self, value: Self) -> Self {
        value
    }
}

/// `core` lacks some operations on floats, which `fearless_simd` has on registers.
#[inline(always)]
fn register<F: Format, S: Simd>(simd: S, value: F) -> F::Register<S> {
    F::Register::splat(simd, value)
}

impl<F: Format, const FUSED: bool, const IN_LOOP: bool> Lanes<F> for Scalar<F, FUSED, IN_LOOP> {
    type Mask = bool;
    type Wide = Scalar<f64, FUSED, IN_LOOP>;

    const COUNT: usize = 1;
    const FUSED: bool = FUSED;
    const IN_LOOP: bool = IN_LOOP;
    const REGISTER_TABLE: usize = 0;

    #[inline(always)]
    fn fused(self, b: Self, c: Self) -> Self {
        #[cfg(feature = "std")]
        if FUSED {
            return Self(self.0.std_fma(b.0, c.0));
        }
        // The C library's and the `libm` crate's software `fmaf` are not right everywhere. This is.
        Self(
            dispatch!(Level::baseline(), simd => register(simd, self.0).mul_add_precise(b.0, c.0)[0]),
        )
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if self.0 > other.0 { self } else { other }
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(dispatch!(Level::baseline(), simd => register(simd, self.0).sqrt()[0]))
    }
    #[inline(always)]
    fn trunc(self) -> Self {
        Self(dispatch!(Level::baseline(), simd => register(simd, self.0).trunc()[0]))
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
    fn narrow_bits(parts: [Self::Wide; 2]) -> Self {
        Self(F::from_pattern(parts[0].0.to_bits()))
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
        if IN_LOOP && N <= 16 {
            // A tree of selections, one level for each bit of the index.
            let mut entries = *table;
            for bit in (0..N.ilog2()).rev() {
                let is_set = self.0.pattern() & 1 << bit != 0;
                for i in 0..1 << bit {
                    entries[i] = select_unpredictable(is_set, entries[i + (1 << bit)], entries[i]);
                }
            }
            return Self(entries[0]);
        }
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
    fn lt_bits(self, other: Self) -> bool {
        self.0.pattern() ^ F::SIGN < other.0.pattern() ^ F::SIGN
    }
    #[inline(always)]
    fn both(a: bool, b: bool) -> bool {
        a & b
    }
    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }

    #[inline(always)]
    fn all_within(self, bound: F) -> bool {
        self.0.size_bits() < bound.pattern()
    }
}

impl<F: Format, const FUSED: bool, const IN_LOOP: bool> Stored<F> for Scalar<F, FUSED, IN_LOOP> {
    #[inline(always)]
    fn load(self, from: &[F]) -> Self {
        Self(from.first().copied().unwrap_or_default())
    }
    #[inline(always)]
    fn store(self, to: &mut [F]) {
        if let Some(slot) = to.first_mut() {
            *slot = self.0;
        }
    }
    #[inline(always)]
    fn first(self) -> F {
        self.0
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        if self.0 < other.0 { self } else { other }
    }
    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        (self, other)
    }
    #[inline(always)]
    fn extremes(self, other: Self) -> (F, F) {
        (self.0, other.0)
    }
    #[inline(always)]
    fn all(mask: bool) -> bool {
        mask
    }
    #[inline(always)]
    fn false_lanes(mask: bool) -> u64 {
        (!mask).into()
    }
}
