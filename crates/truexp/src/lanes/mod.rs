//! The lane operations that every kernel is written in, and the back ends that supply them.
//!
//! Back ends know no mathematics. [`Scalar`] is one lane. [`Vector`] is any number of registers of
//! one instruction set, and each instruction set has a file for what it does better than the
//! portable default.

// A target with no vector back end uses only `Scalar`.
#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
mod isa;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sse2;
mod vector;

use core::ops::{Add, Div, Mul, Neg, Sub};

pub use isa::Isa;
pub use scalar::{BUILD_HAS_FMA, Scalar};
pub use vector::Vector;

use crate::float::Format;

/// Lanes that take a `T` as an operand: other lanes of their kind, or one number for all lanes.
pub trait Operand<T>:
    Copy + Add<T, Output = Self> + Sub<T, Output = Self> + Mul<T, Output = Self> + Div<T, Output = Self>
{
    /// `value`, as lanes of the same kind as `self`.
    fn splat(self, value: T) -> Self;
}

/// One or more floats that are worked on side by side.
///
/// Every arithmetic operation rounds once, to nearest. The methods that end in `_bits` treat a
/// lane's bit pattern as a wrapping integer.
pub trait Lanes<F: Format>: Operand<F> + Operand<Self> + Neg<Output = Self> {
    /// One truth value a lane.
    type Mask: Copy;
    /// Half of these lanes or more, as `f64`.
    type Wide: Lanes<f64>;

    /// How many lanes there are.
    const COUNT: usize;
    /// Whether [`fma`] is one instruction. Elsewhere it is emulated exactly, and slow.
    const FUSED: bool;
    /// Whether [`Lanes::scale_by_floor`] is an instruction.
    const SCALES: bool = false;
    /// Whether this is the body of a loop that the compiler is to vectorise, where a table in
    /// memory or a lane in doubt would stop it.
    const IN_LOOP: bool = false;
    /// The most entries that [`Lanes::lookup`] serves from registers.
    const REGISTER_TABLE: usize;

    /// `self · b + c`, rounded once.
    fn fused(self, b: Self, c: Self) -> Self;
    /// The greater of two numbers. With a NaN, either.
    fn max(self, other: Self) -> Self;
    /// The square root.
    fn sqrt(self) -> Self;
    /// The whole part, toward zero.
    fn trunc(self) -> Self;
    /// `self · 2^⌊n⌋`. Only for lanes that have [`Lanes::SCALES`].
    fn scale_by_floor(self, _n: Self) -> Self {
        unreachable!("these lanes have no scaling instruction")
    }
    /// The lanes as `f64`, in two parts, which may repeat a lane.
    fn widen(self) -> [Self::Wide; 2];
    /// The inverse of [`Lanes::widen`].
    fn narrow(parts: [Self::Wide; 2]) -> Self;
    /// Like [`Lanes::narrow`], but keeps the low bits of each pattern.
    fn narrow_bits(parts: [Self::Wide; 2]) -> Self;

    /// Integer sum.
    fn add_bits(self, other: Self) -> Self;
    /// Integer difference.
    fn sub_bits(self, other: Self) -> Self;
    /// Bitwise and.
    fn and_bits(self, other: Self) -> Self;
    /// Shift to the left.
    fn shl_bits(self, by: u32) -> Self;
    /// Logical shift to the right.
    fn shr_bits(self, by: u32) -> Self;
    /// The entry that each lane's low bits name. `N` is a power of two.
    fn lookup<const N: usize>(self, table: &'static [F; N]) -> Self;
    /// [`Lanes::lookup`] for two tables, stored side by side.
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self);

    /// `self < other`, which is false with a NaN.
    fn lt(self, other: Self) -> Self::Mask;
    /// `self ≤ other`, which is false with a NaN.
    fn le(self, other: Self) -> Self::Mask;
    /// Whether the bit patterns are equal.
    fn same_bits(self, other: Self) -> Self::Mask;
    /// `self < other`, with the bit patterns read as signed integers.
    fn lt_bits(self, other: Self) -> Self::Mask;
    /// Where both masks are true.
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    /// `yes` where the mask is true, and `no` elsewhere.
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// Whether every lane's magnitude is below `bound`, of which only the top 16 bits may be set.
    ///
    /// A NaN is outside, except that it may pass on lanes that have [`Lanes::scale_by_floor`],
    /// which carries it to the result.
    fn all_within(self, bound: F) -> bool;

    /// Lanes of the same kind as `self` that all hold a bit pattern.
    #[inline(always)]
    fn splat_bits(self, pattern: u64) -> Self {
        self.splat(F::from_pattern(pattern))
    }
    /// The magnitude.
    #[inline(always)]
    fn abs(self) -> Self {
        self.and_bits(self.splat_bits(F::SIGN - 1))
    }
    /// `self` where the mask is true, and +0 elsewhere.
    #[inline(always)]
    fn keep(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.splat_bits(0))
    }
}

/// Lanes that can be moved to and from memory.
pub trait Stored<F: Format>: Lanes<F> {
    /// The first [`Lanes::COUNT`] elements, or all and then zeros if there are fewer.
    fn load(self, from: &[F]) -> Self;
    /// Writes as many lanes as there is room for.
    fn store(self, to: &mut [F]);
    /// Hints that the elements some way past these will soon be used.
    #[inline(always)]
    fn look_ahead(self, _from: &[F]) {}
    /// The first lane.
    fn first(self) -> F;
    /// The lesser of two numbers. With a NaN, either.
    fn min(self, other: Self) -> Self;
    /// Of `self` followed by `other`, the lanes at even places and those at odd places.
    fn unzip(self, other: Self) -> (Self, Self);
    /// The least lane of `self` and the greatest of `other`. With a NaN, any.
    fn extremes(self, other: Self) -> (F, F);
    /// Whether the mask is true in every lane.
    fn all(mask: Self::Mask) -> bool;
    /// A bit for each lane whose mask is false, the first lane's lowest.
    fn false_lanes(mask: Self::Mask) -> u64;
}

/// `a · b + c`, rounded once on every machine.
#[inline(always)]
pub fn fma<F: Format, V, B, C>(a: V, b: B, c: C) -> V
where
    V: Lanes<F> + Operand<B> + Operand<C>,
{
    a.fused(a.splat(b), a.splat(c))
}

/// `a · b + c`, rounded once where that is quick and twice elsewhere.
///
/// Only for kernels whose result is the same either way.
#[inline(always)]
pub fn mul_add<F: Format, V, B, C>(a: V, b: B, c: C) -> V
where
    V: Lanes<F> + Operand<B> + Operand<C>,
{
    if V::FUSED { fma(a, b, c) } else { a * b + c }
}

/// a + b as the rounded sum and its exact error (Knuth).
#[inline(always)]
pub fn two_sum<T: Copy + Add<Output = T> + Sub<Output = T>>(a: T, b: T) -> (T, T) {
    let sum = a + b;
    let b_part = sum - a;
    (sum, (a - (sum - b_part)) + (b - b_part))
}

/// Implements `+`, `-`, `*` and `/` with lanes or a number on the right, given `zip`, which applies an
/// expression to the parts of two lanes values.
macro_rules! arithmetic {
    ($generics:tt $lanes:ty, $zip:ident) => {
        $crate::lanes::arithmetic!($generics $lanes, $zip, Add add);
        $crate::lanes::arithmetic!($generics $lanes, $zip, Sub sub);
        $crate::lanes::arithmetic!($generics $lanes, $zip, Mul mul);
        $crate::lanes::arithmetic!($generics $lanes, $zip, Div div);
    };
    ([$($generics:tt)*] $lanes:ty, $zip:ident, $trait:ident $method:ident) => {
        impl<$($generics)*> core::ops::$trait for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $zip!(|a = self, b = other| core::ops::$trait::$method(a, b))
            }
        }
        impl<$($generics)*> core::ops::$trait<F> for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: F) -> Self {
                core::ops::$trait::$method(self, self.splat(other))
            }
        }
    };
}
use arithmetic;
