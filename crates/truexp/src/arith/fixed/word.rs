//! The integers that accurate paths are written in.

use core::num::Wrapping;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

/// An unsigned integer with wrapping arithmetic, of one limb or several.
pub trait Word:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// 64, 128 or 256.
    const BITS: usize;
    /// Whether [`Word::low`] may be asked, to take a shortcut. A word that is traced has no value.
    const HAS_VALUE: bool = true;

    /// The low bits of `value`.
    fn new(value: u128) -> Self;
    /// The low 64 bits.
    fn low(self) -> u64;
    /// 1 if the sum with `other` wraps, and else 0.
    fn carry(self, other: Self) -> Self;
    /// ⌊self · other / 2^BITS⌋, or for a pair of words up to 2 less.
    fn mul_high(self, other: Self) -> Self;
    /// ⌊self / 2^by⌋, for any `by` below 2^32.
    fn shr_by(self, by: Self) -> Self;
    /// self · 2^by, for any `by` below 2^32.
    fn shl_by(self, by: Self) -> Self;
    /// How many zeros precede the first one.
    fn leading_zeros(self) -> Self;
    /// [`Word::leading`] of the entry that the low 8 bits name, after its first `skip` bits.
    fn lookup(self, table: &'static [u128; 256], skip: usize) -> Self;

    /// The leading bits of a 128-bit constant.
    #[inline(always)]
    fn leading(constant: u128) -> Self {
        Self::new(constant >> (128 - Self::BITS))
    }
    /// The leading bits of a constant, from its first 128 when rounded, and the next in two's complement.
    #[inline(always)]
    fn long([first, next]: [u128; 2]) -> Self {
        Self::leading(first).continued(Self::leading(next))
    }
    /// In a word of 256 bits, the sum with a signed number that is 2^128 times too large.
    #[inline(always)]
    fn continued(self, next: Self) -> Self {
        if Self::BITS > 128 { self + next.shr_signed(128) } else { self }
    }
    /// [`Word::mul_high`], which in 128 bits or more may leave out the second half of each factor.
    #[inline(always)]
    fn mul_leading(self, other: Self) -> Self {
        self.mul_high(other)
    }
    /// All ones if the top bit is set, and else zero.
    #[inline(always)]
    fn sign(self) -> Self {
        Self::new(0) - (self >> (Self::BITS - 1))
    }
    /// All ones if this is less than `other`, and else zero. Both have their top bit clear.
    #[inline(always)]
    fn below(self, other: Self) -> Self {
        (self - other).sign()
    }
    /// All ones if this is zero, and else zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        (!self & (self - Self::new(1))).sign()
    }
    /// `yes` where this is all ones, and `no` where it is zero.
    #[inline(always)]
    fn choose(self, yes: Self, no: Self) -> Self {
        (yes & self) | (no & !self)
    }
    /// The two's complement where `mask` is all ones.
    #[inline(always)]
    fn negate_if(self, mask: Self) -> Self {
        (self ^ mask) - mask
    }
    /// ⌊self / 2^by⌋, for a signed `self`.
    #[inline(always)]
    fn shr_signed(self, by: usize) -> Self {
        ((self ^ self.sign()) >> by) ^ self.sign()
    }
}

macro_rules! native_word {
    ($integer:ty) => {
        impl Word for Wrapping<$integer> {
            const BITS: usize = <$integer>::BITS as usize;

            #[inline(always)]
            fn new(value: u128) -> Self {
                Self(value as _)
            }
            #[inline(always)]
            fn low(self) -> u64 {
                self.0 as _
            }
            #[inline(always)]
            fn carry(self, other: Self) -> Self {
                Self(self.0.overflowing_add(other.0).1.into())
            }
            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                Self(self.0.carrying_mul(other.0, 0).1)
            }
            #[inline(always)]
            fn mul_leading(self, other: Self) -> Self {
                let leading = Self::leading(u128::MAX << 64);
                (self & leading).mul_high(other & leading)
            }
            #[inline(always)]
            fn shr_by(self, by: Self) -> Self {
                Self(self.0.unbounded_shr(by.0 as u32))
            }
            #[inline(always)]
            fn shl_by(self, by: Self) -> Self {
                Self(self.0.unbounded_shl(by.0 as u32))
            }
            #[inline(always)]
            fn leading_zeros(self) -> Self {
                Self(self.0.leading_zeros().into())
            }
            #[inline(always)]
            fn lookup(self, table: &'static [u128; 256], skip: usize) -> Self {
                Self::leading(table[usize::from(self.0 as u8)] << skip)
            }
        }
    };
}

native_word!(u64);
native_word!(u128);
