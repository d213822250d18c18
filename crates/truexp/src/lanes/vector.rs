//! Lanes in vector registers, for any instruction set.

use core::ops::Neg;

use fearless_simd::prelude::*;

use super::isa::{Isa, Register};
use super::{Lanes, Operand, Stored, arithmetic};
use crate::float::Format;

/// `K` registers that take each step together, so that their latencies overlap.
#[derive(Clone, Copy)]
pub struct Vector<F: Format, S: Isa, const K: usize>(pub [Register<F, S>; K]);

/// Applies an expression to each register. A closure would not inherit the target features.
macro_rules! each {
    (|$i:ident| $body:expr) => {{
        let $i = 0;
        let mut all = [$body; K];
        #[allow(clippy::needless_range_loop)]
        for $i in 1..K {
            all[$i] = $body;
        }
        all
    }};
}

macro_rules! zip {
    (|$($name:ident = $lanes:ident),+| $body:expr) => {
        Vector(each!(|i| {
            $(let $name = $lanes.0[i];)+
            $body
        }))
    };
}

arithmetic!([F: Format, S: Isa, const K: usize] Vector<F, S, K>, zip);

impl<F: Format, S: Isa, const K: usize> Vector<F, S, K> {
    const WIDTH: usize = Register::<F, S>::LEN;

    /// Lanes of +0.
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self([F::Register::splat(simd, F::default()); K])
    }

    #[inline(always)]
    fn in_step(self) -> Self {
        Self(self.simd().in_step::<F, K>(self.0))
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.0[0].token()
    }
}

impl<F: Format, S: Isa, const K: usize> Neg for Vector<F, S, K> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        zip!(|a = self| -a)
    }
}

impl<F: Format, S: Isa, const K: usize> Operand<F> for Vector<F, S, K> {
    #[inline(always)]
    fn splat(self, value: F) -> Self {
        Self([F::Register::splat(self.simd(), value); K])
    }
}

impl<F: Format, S: Isa, const K: usize> Operand<Self> for Vector<F, S, K> {
    #[inline(always)]
    fn splat(self, value: Self) -> Self {
        value
    }
}

impl<F: Format, S: Isa, const K: usize> Lanes<F> for Vector<F, S, K> {
    type Mask = [<Register<F, S> as SimdBase<S>>::Mask; K];
    type Wide = Vector<f64, S, K>;

    const COUNT: usize = K * Self::WIDTH;
    const FUSED: bool = S::FUSED;
    const SCALES: bool = S::SCALES;
    const REGISTER_TABLE: usize = S::REGISTER_TABLE_BYTES / size_of::<F>();

    #[inline(always)]
    fn fused(self, b: Self, c: Self) -> Self {
        Self::in_step(zip!(|a = self, b = b, c = c| a.mul_add_precise(b, c)))
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        zip!(|a = self, b = other| a.max(b))
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        zip!(|a = self| a.sqrt())
    }
    #[inline(always)]
    fn trunc(self) -> Self {
        zip!(|a = self| a.trunc())
    }
    #[inline(always)]
    fn scale_by_floor(self, n: Self) -> Self {
        zip!(|x = self, n = n| self.simd().scale_by_floor::<F>(x, n))
    }
    #[inline(always)]
    fn widen(self) -> [Self::Wide; 2] {
        [zip!(|x = self| F::widen(x).0), zip!(|x = self| F::widen(x).1)]
    }
    #[inline(always)]
    fn narrow([low, high]: [Self::Wide; 2]) -> Self {
        zip!(|low = low, high = high| F::narrow::<S>(low, high))
    }
    #[inline(always)]
    fn narrow_bits([low, high]: [Self::Wide; 2]) -> Self {
        zip!(|low = low, high = high| F::narrow_bits::<S>(low, high))
    }

    #[inline(always)]
    fn add_bits(self, other: Self) -> Self {
        Self::in_step(zip!(|a = self, b = other| (a.to_bits() + b.to_bits()).bitcast()))
    }
    #[inline(always)]
    fn sub_bits(self, other: Self) -> Self {
        Self::in_step(zip!(|a = self, b = other| (a.to_bits() - b.to_bits()).bitcast()))
    }
    #[inline(always)]
    fn and_bits(self, other: Self) -> Self {
        zip!(|a = self, b = other| (a.to_bits() & b.to_bits()).bitcast())
    }
    #[inline(always)]
    fn shl_bits(self, by: u32) -> Self {
        zip!(|a = self| (a.to_bits() << by).bitcast())
    }
    #[inline(always)]
    fn shr_bits(self, by: u32) -> Self {
        zip!(|a = self| (a.to_bits() >> by).bitcast())
    }
    #[inline(always)]
    fn lookup<const N: usize>(self, table: &'static [F; N]) -> Self {
        let mut found = self.0;
        let (pairs, rest) = found.as_chunks_mut::<2>();
        for pair in pairs {
            *pair = self.simd().lookup_two(table, *pair);
        }
        for last in rest {
            *last = self.simd().lookup(table, *last);
        }
        Self(found)
    }
    #[inline(always)]
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        let pairs = each!(|i| self.simd().lookup_pair(table, self.0[i]));
        (Self(each!(|i| pairs[i].0)).in_step(), Self(each!(|i| pairs[i].1)))
    }

    #[inline(always)]
    fn lt(self, other: Self) -> Self::Mask {
        each!(|i| self.0[i].simd_lt(other.0[i]))
    }
    #[inline(always)]
    fn le(self, other: Self) -> Self::Mask {
        each!(|i| self.0[i].simd_le(other.0[i]))
    }
    #[inline(always)]
    fn same_bits(self, other: Self) -> Self::Mask {
        each!(|i| self.0[i].to_bits().simd_eq(other.0[i].to_bits()))
    }
    #[inline(always)]
    fn lt_bits(self, other: Self) -> Self::Mask {
        each!(|i| self.0[i].to_bits().cast_signed().simd_lt(other.0[i].to_bits().cast_signed()))
    }
    #[inline(always)]
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask {
        each!(|i| a[i] & b[i])
    }
    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self(each!(|i| mask[i].select(yes.0[i], no.0[i])))
    }

    #[inline(always)]
    fn all_within(self, bound: F) -> bool {
        self.simd().all_within(self.0, bound)
    }
}

impl<F: Format, S: Isa, const K: usize> Stored<F> for Vector<F, S, K> {
    #[inline(always)]
    fn load(self, from: &[F]) -> Self {
        if from.len() < Self::COUNT {
            let part = |i: usize| from.get(i * Self::WIDTH..).unwrap_or_default();
            return Self(each!(|i| self.simd().load_partial(part(i))));
        }
        Self(each!(|i| F::Register::from_slice(
            self.simd(),
            &from[i * Self::WIDTH..][..Self::WIDTH]
        )))
    }
    #[inline(always)]
    fn store(self, to: &mut [F]) {
        let is_whole = to.len() >= Self::COUNT;
        for i in 0..K {
            let part = to.get_mut(i * Self::WIDTH..).unwrap_or_default();
            if is_whole {
                self.0[i].store_slice(&mut part[..Self::WIDTH]);
            } else {
                self.simd().store_partial(self.0[i], part);
            }
        }
    }
    #[inline(always)]
    fn look_ahead(self, from: &[F]) {
        // The CPU's own prefetcher stops at the end of each page.
        const DISTANCE: usize = 2048;
        const LINE: usize = 64;
        for line in 0..if K > 1 { size_of::<Self>() / LINE } else { 0 } {
            self.simd().prefetch(from.as_ptr().cast::<u8>().wrapping_add(DISTANCE + line * LINE));
        }
    }
    #[inline(always)]
    fn first(self) -> F {
        self.0[0][0]
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip!(|a = self, b = other| a.min(b))
    }
    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        let register = |i: usize| if i < K { self.0[i] } else { other.0[i - K] };
        let pairs = each!(|i| register(2 * i).deinterleave(register(2 * i + 1)));
        (Self(each!(|i| pairs[i].0)), Self(each!(|i| pairs[i].1)))
    }
    #[inline(always)]
    fn extremes(self, other: Self) -> (F, F) {
        let (mut least, mut greatest) = (self.0[0], other.0[0]);
        for i in 1..K {
            (least, greatest) = (least.min(self.0[i]), greatest.max(other.0[i]));
        }
        (least.reduce_min(), greatest.reduce_max())
    }
    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        let mut all = mask[0];
        for &register in &mask[1..] {
            all &= register;
        }
        all.all_true()
    }
    #[inline(always)]
    fn false_lanes(mask: Self::Mask) -> u64 {
        const { assert!(Self::COUNT <= 64) };
        let mut true_lanes = 0;
        for (i, register) in mask.iter().enumerate() {
            true_lanes |= register.to_bitmask() << (i * Self::WIDTH);
        }
        true_lanes ^ (u64::MAX >> (64 - Self::COUNT))
    }
}
