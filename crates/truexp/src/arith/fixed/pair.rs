//! A word of twice the width, from two words.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::word::Word;

/// `high` · 2^BITS + `low`.
#[derive(Clone, Copy)]
pub struct Pair<W> {
    pub high: W,
    pub low: W,
}

impl<W: Word> Pair<W> {
    /// The word with the same leading bits.
    #[inline(always)]
    pub fn from_high(high: W) -> Self {
        Self { high, low: W::new(0) }
    }

    /// The word with the same signed value.
    #[inline(always)]
    pub fn from_signed(low: W) -> Self {
        Self { high: low.sign(), low }
    }

    #[inline(always)]
    fn from_low(low: W) -> Self {
        Self { high: W::new(0), low }
    }
}

impl<W: Word> Add for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { high: self.high + other.high + self.low.carry(other.low), low: self.low + other.low }
    }
}

impl<W: Word> Sub for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let low = self.low - other.low;
        Self { high: self.high - other.high - low.carry(other.low), low }
    }
}

impl<W: Word> Mul for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let high = self.high * other.low + self.low * other.high + self.low.mul_high(other.low);
        Self { high, low: self.low * other.low }
    }
}

macro_rules! bitwise {
    ($($trait:ident $method:ident),+) => {$(
        impl<W: Word> $trait for Pair<W> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high.$method(other.high), low: self.low.$method(other.low) }
            }
        }
    )+};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<W: Word> Not for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}

impl<W: Word> Shl<usize> for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        self.shl_by(Self::new(by as u128))
    }
}

impl<W: Word> Shr<usize> for Pair<W> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        self.shr_by(Self::new(by as u128))
    }
}

impl<W: Word> Word for Pair<W> {
    const BITS: usize = 2 * W::BITS;
    const HAS_VALUE: bool = W::HAS_VALUE;

    #[inline(always)]
    fn new(value: u128) -> Self {
        Self { high: W::new(value.unbounded_shr(W::BITS as u32)), low: W::new(value) }
    }
    #[inline(always)]
    fn low(self) -> u64 {
        self.low.low()
    }
    #[inline(always)]
    fn carry(self, other: Self) -> Self {
        ((self & other) | ((self | other) & !(self + other))) >> (Self::BITS - 1)
    }
    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        self.mul_leading(other)
            + Self::from_low(self.high.mul_high(other.low))
            + Self::from_low(self.low.mul_high(other.high))
    }
    #[inline(always)]
    fn mul_leading(self, other: Self) -> Self {
        Self { high: self.high.mul_high(other.high), low: self.high * other.high }
    }
    /// A count that wraps below zero shifts everything out.
    #[inline(always)]
    fn shr_by(self, Self { low: by, .. }: Self) -> Self {
        let (Self { high, low }, half) = (self, W::new(W::BITS as u128));
        let low = low.shr_by(by) | high.shl_by(half - by) | high.shr_by(by - half);
        Self { high: high.shr_by(by), low }
    }
    #[inline(always)]
    fn shl_by(self, Self { low: by, .. }: Self) -> Self {
        let (Self { high, low }, half) = (self, W::new(W::BITS as u128));
        let high = high.shl_by(by) | low.shr_by(half - by) | low.shl_by(by - half);
        Self { high, low: low.shl_by(by) }
    }
    #[inline(always)]
    fn leading_zeros(self) -> Self {
        Self::from_low(self.high.leading_zeros() + (self.low.leading_zeros() & self.high.is_zero()))
    }
    #[inline(always)]
    fn lookup(self, table: &'static [u128; 256], skip: usize) -> Self {
        let low =
            if skip + W::BITS < 128 { self.low.lookup(table, skip + W::BITS) } else { W::new(0) };
        Self { high: self.low.lookup(table, skip), low }
    }
    #[inline(always)]
    fn leading(constant: u128) -> Self {
        Self { high: W::leading(constant), low: W::leading(constant.unbounded_shl(W::BITS as u32)) }
    }
    #[inline(always)]
    fn sign(self) -> Self {
        Self { high: self.high.sign(), low: self.high.sign() }
    }
    #[inline(always)]
    fn is_zero(self) -> Self {
        let is_zero = (self.high | self.low).is_zero();
        Self { high: is_zero, low: is_zero }
    }
    #[inline(always)]
    fn choose(self, yes: Self, no: Self) -> Self {
        Self { high: self.low.choose(yes.high, no.high), low: self.low.choose(yes.low, no.low) }
    }
}
