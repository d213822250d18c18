//! The two float types, and what generic code needs to know about them.

use core::num::Wrapping;

use fearless_simd::prelude::*;

use crate::fixed::Word;
use crate::functions::inward::Directed;
use crate::functions::power::Quick;
use crate::kernel::Kernel;

/// `f32` or `f64`.
pub trait Float: Quick {}

/// `f32` alone: the bound of functions that have no `f64` form.
pub trait Single: Float + SingleFormat {}

impl Float for f32 {}
impl Float for f64 {}
impl Single for f32 {}

/// An IEEE 754 binary format. Bit patterns travel as `u64`, whatever the width.
pub trait Format: SimdFloatElement + Into<f64> + Send + Sync + 'static {
    /// Stored bits in all.
    const WIDTH: u32;
    /// Stored bits of the significand.
    const FRACTION_BITS: u32;
    /// The exponent field of 1.
    const BIAS: u64 = (1 << (Self::WIDTH - Self::FRACTION_BITS - 2)) - 1;
    /// The sign bit.
    const SIGN: u64 = 1 << (Self::WIDTH - 1);
    /// The pattern of +∞.
    const INFINITE: u64 = (2 * Self::BIAS + 1) << Self::FRACTION_BITS;

    /// The integer path's word: twice as wide as the float.
    type Word: Word;
    /// Of two kernels, the one for this type.
    type Pick<A: Kernel<f32>, B: Kernel<f64>>: Kernel<Self>;
    /// A kernel that is directed for both types, as one for this type.
    type PickDirected<K: Directed<f32> + Directed<f64>>: Directed<Self>;
    /// One register of this type.
    type Register<S: Simd>: SimdFloat<S, Element = Self, ByteVector = S::u8s>;

    /// The bit pattern.
    fn pattern(self) -> u64;
    /// The pattern without its sign, which is ordered as the magnitudes are.
    #[inline(always)]
    fn size_bits(self) -> u64 {
        self.pattern() & (Self::SIGN - 1)
    }
    /// The float with the low bits of `pattern`.
    fn from_pattern(pattern: u64) -> Self;
    /// The nearest float.
    fn nearest(value: f64) -> Self;
    /// A fused multiply-add: one instruction where that is enabled, and else a library call.
    #[cfg(feature = "std")]
    fn std_fma(self, b: Self, c: Self) -> Self;
    /// A register's lanes as f64, over two registers.
    fn widen<S: Simd>(lanes: Self::Register<S>) -> (S::f64s, S::f64s);
    /// The inverse of [`Format::widen`], rounding to nearest.
    fn narrow<S: Simd>(low: S::f64s, high: S::f64s) -> Self::Register<S>;
    /// Like [`Format::narrow`], but keeps the low bits of each pattern.
    fn narrow_bits<S: Simd>(low: S::f64s, high: S::f64s) -> Self::Register<S>;
}

/// What [`Single`] adds to [`Format`].
pub trait SingleFormat: Format {
    /// A kernel for `f32`, as one for this type.
    type Only<K: Kernel<f32>>: Kernel<Self>;
}

impl SingleFormat for f32 {
    type Only<K: Kernel<f32>> = K;
}

macro_rules! primitive_methods {
    () => {
        const WIDTH: u32 = 8 * size_of::<Self>() as u32;
        const FRACTION_BITS: u32 = Self::MANTISSA_DIGITS - 1;

        #[inline(always)]
        fn pattern(self) -> u64 {
            self.to_bits().into()
        }
        #[inline(always)]
        fn from_pattern(pattern: u64) -> Self {
            Self::from_bits(pattern as _)
        }
        #[inline(always)]
        fn nearest(value: f64) -> Self {
            value as _
        }
        #[cfg(feature = "std")]
        #[inline(always)]
        fn std_fma(self, b: Self, c: Self) -> Self {
            self.mul_add(b, c)
        }
    };
}

impl Format for f32 {
    type Word = Wrapping<u64>;
    type Pick<A: Kernel<f32>, B: Kernel<f64>> = A;
    type PickDirected<K: Directed<f32> + Directed<f64>> = K;
    type Register<S: Simd> = S::f32s;

    primitive_methods!();

    #[inline(always)]
    fn widen<S: Simd>(lanes: S::f32s) -> (S::f64s, S::f64s) {
        lanes.widen()
    }
    #[inline(always)]
    fn narrow<S: Simd>(low: S::f64s, high: S::f64s) -> S::f32s {
        low.narrow(high)
    }
    #[inline(always)]
    fn narrow_bits<S: Simd>(low: S::f64s, high: S::f64s) -> S::f32s {
        low.bitcast::<S::f32s>().unzip_low(high.bitcast::<S::f32s>())
    }
}

impl Format for f64 {
    type Word = Wrapping<u128>;
    type Pick<A: Kernel<f32>, B: Kernel<f64>> = B;
    type PickDirected<K: Directed<f32> + Directed<f64>> = K;
    type Register<S: Simd> = S::f64s;

    primitive_methods!();

    #[inline(always)]
    fn widen<S: Simd>(lanes: S::f64s) -> (S::f64s, S::f64s) {
        (lanes, lanes)
    }
    #[inline(always)]
    fn narrow<S: Simd>(low: S::f64s, _: S::f64s) -> S::f64s {
        low
    }
    #[inline(always)]
    fn narrow_bits<S: Simd>(low: S::f64s, _: S::f64s) -> S::f64s {
        low
    }
}
