//! The two IEEE 754 binary formats, and what generic code needs to know about them.

use fearless_simd::prelude::*;

/// An IEEE 754 binary format. Bit patterns travel as `u64`, whatever the width.
pub trait Format: SimdFloatElement + Into<f64> + Send + Sync + 'static {
    /// The type's name in Rust.
    const NAME: &str;
    /// Stored bits in all.
    const WIDTH: u32;
    /// Stored bits of the significand.
    const FRACTION_BITS: u32;
    /// The exponent field of 1.
    const BIAS: u64 = (1 << (Self::WIDTH - Self::FRACTION_BITS - 2)) - 1;
    /// The sign bit.
    const SIGN: u64 = 1 << (Self::WIDTH - 1);
    /// The pattern of the least normal number.
    const LEAST_NORMAL: u64 = 1 << Self::FRACTION_BITS;
    /// The stored bits of the significand.
    const FRACTION: u64 = Self::LEAST_NORMAL - 1;
    /// The pattern of +∞.
    const INFINITE: u64 = (2 * Self::BIAS + 1) << Self::FRACTION_BITS;
    /// The least pattern of a quiet NaN.
    const QUIET_NAN: u64 = Self::INFINITE + Self::LEAST_NORMAL / 2;

    /// As many ones as the most lanes.
    const ONES: &[Self; 64];

    /// One register of this type.
    type Register<S: Simd>: SimdFloat<S, Element = Self, ByteVector = S::u8s>;

    /// The bit pattern.
    fn pattern(self) -> u64;
    /// The pattern, read as a signed integer.
    fn signed_pattern(self) -> i64;
    /// The pattern without its sign, which is ordered as the magnitudes are.
    #[inline(always)]
    fn size_bits(self) -> u64 {
        self.pattern() & (Self::SIGN - 1)
    }
    /// The float with the low bits of `pattern`.
    fn from_pattern(pattern: u64) -> Self;
    /// The pattern as a signed integer, converted to a float.
    fn integer_value(self) -> Self;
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

/// The pattern of the float nearest to `value`, for constants.
pub const fn pattern_of<F: Format>(value: f64) -> u64 {
    if F::WIDTH == 32 { (value as f32).to_bits() as u64 } else { value.to_bits() }
}

/// 2^n, where that is a normal f64.
pub const fn power_of_two(n: i32) -> f64 {
    f64::from_bits(((1023 + n) as u64) << 52)
}

macro_rules! primitive_items {
    ($float:ty) => {
        const NAME: &str = stringify!($float);
        const WIDTH: u32 = 8 * size_of::<Self>() as u32;
        const FRACTION_BITS: u32 = Self::MANTISSA_DIGITS - 1;
        const ONES: &[Self; 64] = &[1.0; 64];

        #[inline(always)]
        fn pattern(self) -> u64 {
            self.to_bits() as u64
        }
        #[inline(always)]
        fn signed_pattern(self) -> i64 {
            self.to_bits().cast_signed() as i64
        }
        #[inline(always)]
        fn from_pattern(pattern: u64) -> Self {
            Self::from_bits(pattern as _)
        }
        #[inline(always)]
        fn integer_value(self) -> Self {
            self.to_bits().cast_signed() as _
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
    type Register<S: Simd> = S::f32s;

    primitive_items!(f32);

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
    type Register<S: Simd> = S::f64s;

    primitive_items!(f64);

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
