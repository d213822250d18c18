//! What kernels and loops can do with lanes.

use core::ops::{Add, Div, Mul, Neg, Sub};

use crate::format::Format;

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

    /// Whether [`fma`] is one instruction. Elsewhere it is emulated exactly, and slow.
    const FUSED: bool;
    /// Whether this is a scalar call, where the length of the chain counts more than the operations.
    const IS_SCALAR: bool = false;
    /// Whether this is the body of a loop that the compiler is to vectorise, which a table in
    /// memory or a rounding test would stop.
    const IN_LOOP: bool = false;
    /// Whether these run in a host's own code, where an exception in a lane that is thrown away
    /// would still trap.
    const MAY_TRAP: bool = false;
    /// Whether f32 lanes can be widened at a fair speed, as a GPU's cannot.
    const WIDENS: bool = true;
    /// Whether [`Lanes::scale_by_floor`] is an instruction.
    const SCALES: bool = false;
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
    /// Bitwise or.
    fn or_bits(self, other: Self) -> Self;
    /// The pattern as a signed integer, converted to a float. Its fraction bits are all clear.
    fn integer_value(self) -> Self;
    /// Shift to the left.
    fn shl_bits(self, by: u32) -> Self;
    /// Logical shift to the right.
    fn shr_bits(self, by: u32) -> Self;
    /// The entry that each lane's low bits name. `N` is a power of two.
    fn lookup<const N: usize>(self, table: &'static [F; N]) -> Self;
    /// [`Lanes::lookup`] for two tables, stored side by side.
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self);
    /// The same. Lanes that read their indices from memory need not store these again.
    #[inline(always)]
    fn lookup_pair_in_place<const N: usize>(&self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        self.lookup_pair(table)
    }
    /// That in two tables, for which each index is read once.
    #[inline(always)]
    fn lookup_pairs_in_place<const N: usize>(
        &self,
        tables: [&'static [[F; 2]; N]; 2],
    ) -> [(Self, Self); 2] {
        [self.lookup_pair(tables[0]), self.lookup_pair(tables[1])]
    }
    /// The row that each lane's low bits name, in fours.
    fn lookup_row<const N: usize, const Q: usize>(
        &self,
        table: &'static [[[F; 4]; Q]; N],
    ) -> [[Self; 4]; Q];

    /// `self < other`, which is false with a NaN.
    fn lt(self, other: Self) -> Self::Mask;
    /// `self ≤ other`, which is false with a NaN.
    fn le(self, other: Self) -> Self::Mask;
    /// Whether the bit patterns are equal.
    fn same_bits(self, other: Self) -> Self::Mask;
    /// `self < other`, with the bit patterns read as signed integers.
    fn lt_bits(self, other: Self) -> Self::Mask;
    /// Whether the mask is true in every lane. Traced lanes cannot tell, and say no.
    fn all(mask: Self::Mask) -> bool;
    /// Where both masks are true.
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    /// Where one is, or both are.
    fn either(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    /// `yes` where the mask is true, and `no` elsewhere.
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// Long and rare work on these lanes, which is done in one function for all of its callers.
    /// `work` must be `#[inline(always)]`.
    #[inline(always)]
    fn apart<R>(self, work: impl FnOnce(Self) -> R) -> R {
        work(self)
    }
    /// Lanes of the same kind as `self` that all hold the float nearest to `value`.
    #[inline(always)]
    fn number(self, value: f64) -> Self {
        self.splat(F::nearest(value))
    }
    /// Lanes of the same kind as `self` that all hold a bit pattern.
    #[inline(always)]
    fn splat_bits(self, pattern: u64) -> Self {
        self.splat(F::from_pattern(pattern))
    }
    /// The magnitude.
    #[inline(always)]
    fn abs(self) -> Self {
        self.and_bits(self.splat_bits(const { F::SIGN - 1 }))
    }
    /// The lesser, with the bit patterns read as signed integers.
    #[inline(always)]
    fn min_bits(self, other: Self) -> Self {
        Self::select(self.lt_bits(other), self, other)
    }
    /// The same, read as unsigned ones.
    #[inline(always)]
    fn min_unsigned(self, other: Self) -> Self {
        let sign = self.splat_bits(F::SIGN);
        Self::select(self.add_bits(sign).lt_bits(other.add_bits(sign)), self, other)
    }
    /// The greater, with the bit patterns read as signed integers.
    #[inline(always)]
    fn max_bits(self, other: Self) -> Self {
        Self::select(self.lt_bits(other), other, self)
    }
    /// The sign bit alone.
    #[inline(always)]
    fn sign_bit(self) -> Self {
        self.and_bits(self.splat_bits(F::SIGN))
    }
    /// Whether the last bit is set.
    #[inline(always)]
    fn is_odd(self) -> Self::Mask {
        self.shl_bits(F::WIDTH - 1).lt_bits(self.splat_bits(0))
    }
    /// `even` where the last bit is clear, and `odd` where it is set, which no CPU can predict.
    #[inline(always)]
    fn by_parity(self, even: Self, odd: Self) -> Self {
        Self::select(self.is_odd(), odd, even)
    }
    /// `self` where the mask is true, and +0 elsewhere.
    #[inline(always)]
    fn keep(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.splat_bits(0))
    }
}

/// Lanes that hold real numbers, and so can be moved to and from memory.
pub trait Stored<F: Format>: Lanes<F> {
    /// As many registers of f64.
    type Doubles: Stored<f64>;

    /// How many lanes there are: 64 at most.
    const COUNT: usize;
    /// Whether [`Stored::read_f16`] and [`Stored::write_f16`] are instructions.
    const CONVERTS_F16: bool = false;

    /// The elements at `from`.
    ///
    /// # Safety
    ///
    /// [`Stored::COUNT`] elements can be read there.
    unsafe fn read(self, from: *const F) -> Self;
    /// As many elements as there are, and then zeros.
    fn load_partial(self, from: &[F]) -> Self;
    /// Writes every lane.
    ///
    /// # Safety
    ///
    /// [`Stored::COUNT`] elements can be written at `to`.
    unsafe fn write(self, to: *mut F);
    /// Writes the first `count` lanes, or all if there are fewer.
    ///
    /// # Safety
    ///
    /// `count` elements can be written at `to`.
    unsafe fn write_partial(self, to: *mut F, count: usize);
    /// The binary16 numbers at `from`. Only for lanes that have [`Stored::CONVERTS_F16`].
    ///
    /// # Safety
    ///
    /// [`Stored::COUNT`] of them can be read there.
    unsafe fn read_f16(self, _from: *const u16) -> Self {
        unreachable!("these lanes have no conversion instruction")
    }
    /// Writes every lane as the nearest binary16. Only for lanes that have [`Stored::CONVERTS_F16`].
    ///
    /// # Safety
    ///
    /// [`Stored::COUNT`] of them can be written at `to`.
    unsafe fn write_f16(self, _to: *mut u16) {
        unreachable!("these lanes have no conversion instruction")
    }
    /// Hints that the elements some way past an address will soon be used. It may be any.
    #[inline(always)]
    fn look_ahead(self, _from: *const F) {}

    /// Hints that the cache line at an address will soon be used. It may be any.
    #[inline(always)]
    fn prefetch(self, _address: *const F) {}

    /// Zeros of that kind.
    fn doubles(self) -> Self::Doubles;
    /// The first lane.
    fn first(self) -> F;
    /// The lesser of two numbers. With a NaN, either.
    fn min(self, other: Self) -> Self;
    /// Of `self` followed by `other`, the lanes at even places and those at odd places.
    fn unzip(self, other: Self) -> (Self, Self);
    /// The least lane of `self` and the greatest of `other`. With a NaN, any.
    fn extremes(self, other: Self) -> (F, F);
    /// A bit for each lane whose mask is false, the first lane's lowest.
    fn false_lanes(mask: Self::Mask) -> u64;
    /// Whether every lane's magnitude is below the pattern `bound`, of which only the top 16 bits
    /// may be set. A NaN is not, but `admits_nan` lets lanes that have [`Lanes::SCALES`] say so.
    fn all_below(self, bound: u64, admits_nan: bool) -> bool;
    /// The same for whole patterns, read as unsigned integers.
    fn all_patterns_below(self, bound: u64) -> bool;

    /// The first [`Stored::COUNT`] elements.
    #[inline(always)]
    fn load(self, from: &[F]) -> Self {
        assert!(from.len() >= Self::COUNT);
        // SAFETY: there are that many.
        unsafe { self.read(from.as_ptr()) }
    }
    /// Writes the first [`Stored::COUNT`] elements.
    #[inline(always)]
    fn store(self, to: &mut [F]) {
        assert!(to.len() >= Self::COUNT);
        // SAFETY: there are that many.
        unsafe { self.write(to.as_mut_ptr()) }
    }
    /// A mask that is true in the first `count` lanes.
    #[inline(always)]
    fn leading(self, count: usize) -> Self::Mask {
        let ones = self.load_partial(&F::ONES[..count.min(Self::COUNT)]);
        self.splat_bits(0).lt_bits(ones)
    }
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
    mul_add_or_fma::<false, F, V, B, C>(a, b, c)
}

/// [`fma`] if `STRICT`, and else [`mul_add`].
#[inline(always)]
pub fn mul_add_or_fma<const STRICT: bool, F: Format, V, B, C>(a: V, b: B, c: C) -> V
where
    V: Lanes<F> + Operand<B> + Operand<C>,
{
    if const { STRICT || V::FUSED } { fma(a, b, c) } else { a * b + c }
}

/// A function of f64 lanes, on both parts of [`Lanes::widen`].
#[doc(hidden)]
#[macro_export]
macro_rules! on_halves {
    ($x:expr, $function:expr) => {{
        let [low, high] = $x.widen();
        let low = $function(low);
        // An unoptimised build would not see that one lane's two parts are the same.
        [low, if const { V::IS_SCALAR } { low } else { $function(high) }]
    }};
}

/// Implements `+`, `-`, `*` and `/` with lanes or a number on the right, and the rest that [`Lanes`]
/// builds on. `zip` applies an expression to the parts of some lanes.
macro_rules! arithmetic {
    ([$($generics:tt)*] $lanes:ty, $zip:ident) => {
        arithmetic!([$($generics)*] $lanes, $zip, Add add +);
        arithmetic!([$($generics)*] $lanes, $zip, Sub sub -);
        arithmetic!([$($generics)*] $lanes, $zip, Mul mul *);
        arithmetic!([$($generics)*] $lanes, $zip, Div div /);

        impl<$($generics)*> core::ops::Neg for $lanes {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                $zip!(|a = self| -a)
            }
        }
        impl<$($generics)*> Operand<Self> for $lanes {
            #[inline(always)]
            fn splat(self, value: Self) -> Self {
                value
            }
        }
    };
    ([$($generics:tt)*] $lanes:ty, $zip:ident, $trait:ident $method:ident $operator:tt) => {
        impl<$($generics)*> core::ops::$trait for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $zip!(|a = self, b = other| a $operator b)
            }
        }
        impl<$($generics)*> core::ops::$trait<F> for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: F) -> Self {
                self $operator self.splat(other)
            }
        }
    };
}
pub(super) use arithmetic;

/// A table for [`Lanes::lookup_pair`]. One load reads a pair, and would be slow across two cache lines.
#[repr(align(16))]
pub struct PairTable<const N: usize = 256>(pub [[f64; 2]; N]);

/// A table for [`Lanes::lookup_row`], of which one load reads four numbers.
#[repr(align(32))]
pub struct RowTable<F, const N: usize, const Q: usize>(pub [[[F; 4]; Q]; N]);

/// For [`Lanes::lookup`], one word of some pairs, from a first place on, and with a stride.
pub const fn column<const N: usize>(
    pairs: &[[f64; 2]],
    word: usize,
    [first, stride]: [usize; 2],
) -> [f64; N] {
    let (mut table, mut j) = ([0.0; N], 0);
    while j < N {
        (table[j], j) = (pairs[first + stride * j][word], j + 1);
    }
    table
}
