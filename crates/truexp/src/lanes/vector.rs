//! Lanes in vector registers, for any instruction set.

use fearless_simd::prelude::*;

use super::emulation::emulated_fma;
use super::isa::{Isa, Register, each};
use super::traits::{Lanes, Operand, Stored, arithmetic};
use crate::format::Format;

/// `K` registers that take each step together, so that their latencies overlap.
#[derive(Clone, Copy)]
pub struct Vector<F: Format, S: Isa, const K: usize>(pub [Register<F, S>; K]);

/// An expression as a function of its own, with the instruction set's features. LLVM boils that down to
/// a few instructions once, and then inlines them. Inlined whole at each use, it builds several times slower.
macro_rules! unit {
    ($simd:expr, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}

macro_rules! zip {
    (|$first:ident = $self:ident $(, $name:ident = $lanes:ident)*| $body:expr) => {
        unit!($self.simd(), Vector(each!(K, |i| {
            let $first = $self.0[i];
            $(let $name = $lanes.0[i];)*
            $body
        })))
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
        unit!(self.simd(), { Self(self.simd().in_step::<F, K>(self.0)) })
    }

    #[inline(always)]
    fn mul_add(self, b: Self, c: Self) -> Self {
        zip!(|a = self, b = b, c = c| a.mul_add_precise(b, c))
    }

    #[inline(never)]
    fn mul_add_apart(self, b: Self, c: Self) -> Self {
        self.mul_add(b, c)
    }

    #[inline(always)]
    fn lookup_in_each<const N: usize, const T: usize>(
        &self,
        tables: [&[[F; 2]; N]; T],
    ) -> [(Self, Self); T] {
        unit!(self.simd(), {
            let pairs = each!(K, |i| self.simd().lookup_pairs(tables, &self.0[i]));
            each!(T, |t| {
                (Self(each!(K, |i| pairs[i][t].0)).in_step(), Self(each!(K, |i| pairs[i][t].1)))
            })
        })
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.0[0].token()
    }
}

impl<F: Format, S: Isa, const K: usize> Operand<F> for Vector<F, S, K> {
    #[inline(always)]
    fn splat(self, value: F) -> Self {
        unit!(self.simd(), { Self([F::Register::splat(self.simd(), value); K]) })
    }
}

impl<F: Format, S: Isa, const K: usize> Lanes<F> for Vector<F, S, K> {
    type Mask = [<Register<F, S> as SimdBase<S>>::Mask; K];
    type Wide = Vector<f64, S, K>;

    const FUSED: bool = S::FUSED;
    const SCALES: bool = S::SCALES;
    const REGISTER_TABLE: usize = S::REGISTER_TABLE_BYTES / size_of::<F>();

    #[inline(always)]
    fn fused(self, b: Self, c: Self) -> Self {
        if const { S::FUSED } {
            self.mul_add(b, c).in_step()
        } else {
            unit!(self.simd(), emulated_fma([self, b, c], Self::mul_add_apart))
        }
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
    fn or_bits(self, other: Self) -> Self {
        zip!(|a = self, b = other| (a.to_bits() | b.to_bits()).bitcast())
    }
    #[inline(always)]
    fn min_bits(self, other: Self) -> Self {
        zip!(|a = self, b = other| a.to_bits().cast_signed().min(b.to_bits().cast_signed()).bitcast())
    }
    #[inline(always)]
    fn min_unsigned(self, other: Self) -> Self {
        zip!(|a = self, b = other| a.to_bits().min(b.to_bits()).bitcast())
    }
    #[inline(always)]
    fn max_bits(self, other: Self) -> Self {
        zip!(|a = self, b = other| a.to_bits().cast_signed().max(b.to_bits().cast_signed()).bitcast())
    }
    #[inline(always)]
    fn integer_value(self) -> Self {
        zip!(|a = self| self.simd().integer_value::<F>(a))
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
        unit!(self.simd(), {
            let mut found = self.0;
            each!(K, |i| if i % 2 == 1 {
                [found[i & !1], found[i]] =
                    self.simd().lookup_two(table, [found[i & !1], found[i]]);
            });
            if const { K % 2 == 1 } {
                found[K - 1] = self.simd().lookup(table, found[K - 1]);
            }
            Self(found)
        })
    }
    #[inline(always)]
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        self.lookup_pair_in_place(table)
    }
    #[inline(always)]
    fn lookup_pair_in_place<const N: usize>(&self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        self.lookup_in_each([table])[0]
    }
    #[inline(always)]
    fn lookup_pairs_in_place<const N: usize>(
        &self,
        tables: [&'static [[F; 2]; N]; 2],
    ) -> [(Self, Self); 2] {
        self.lookup_in_each(tables)
    }
    #[inline(always)]
    fn lookup_row<const N: usize, const Q: usize>(
        &self,
        table: &'static [[[F; 4]; Q]; N],
    ) -> [[Self; 4]; Q] {
        // As a unit, this would be too large for LLVM to inline.
        let rows = each!(K, |i| self.simd().lookup_row(table, &self.0[i]));
        each!(Q, |q| each!(4, |column| Self(each!(K, |i| rows[i][q][column]))))
    }

    #[inline(always)]
    fn lt(self, other: Self) -> Self::Mask {
        unit!(self.simd(), { each!(K, |i| self.0[i].simd_lt(other.0[i])) })
    }
    #[inline(always)]
    fn le(self, other: Self) -> Self::Mask {
        unit!(self.simd(), { each!(K, |i| self.0[i].simd_le(other.0[i])) })
    }
    #[inline(always)]
    fn same_bits(self, other: Self) -> Self::Mask {
        unit!(self.simd(), { each!(K, |i| self.0[i].to_bits().simd_eq(other.0[i].to_bits())) })
    }
    #[inline(always)]
    fn lt_bits(self, other: Self) -> Self::Mask {
        unit!(self.simd(), {
            each!(K, |i| self.0[i]
                .to_bits()
                .cast_signed()
                .simd_lt(other.0[i].to_bits().cast_signed()))
        })
    }
    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        unit!(mask[0].token(), {
            let mut all = mask[0];
            each!(K, |i| if i > 0 {
                all &= mask[i];
            });
            all.all_true()
        })
    }
    #[inline(always)]
    fn both(a: Self::Mask, b: Self::Mask) -> Self::Mask {
        unit!(a[0].token(), { each!(K, |i| a[i] & b[i]) })
    }
    #[inline(always)]
    fn either(a: Self::Mask, b: Self::Mask) -> Self::Mask {
        unit!(a[0].token(), { each!(K, |i| a[i] | b[i]) })
    }
    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        unit!(yes.simd(), { Self(each!(K, |i| mask[i].select(yes.0[i], no.0[i]))) })
    }
    #[inline(never)]
    fn apart<R>(self, work: impl FnOnce(Self) -> R) -> R {
        unit!(self.simd(), work(self))
    }
}

impl<F: Format, S: Isa, const K: usize> Stored<F> for Vector<F, S, K> {
    type Doubles = Vector<f64, S, K>;

    const COUNT: usize = K * Self::WIDTH;
    const CONVERTS_F16: bool = S::CONVERTS_F16 && F::WIDTH == 32;

    #[inline(always)]
    unsafe fn read(self, from: *const F) -> Self {
        const { assert!(size_of::<Register<F, S>>() == Self::WIDTH * size_of::<F>()) };
        // SAFETY: the caller's promise. A register is its lanes, and a token that `self` proves.
        Self(each!(K, |i| unsafe { from.cast::<Register<F, S>>().add(i).read_unaligned() }))
    }
    #[inline(always)]
    fn load_partial(self, from: &[F]) -> Self {
        unit!(self.simd(), {
            Self(each!(K, |i| self.simd().load_partial(&from[from.len().min(i * Self::WIDTH)..])))
        })
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut F) {
        // SAFETY: the caller's promise.
        each!(K, |i| unsafe { to.cast::<Register<F, S>>().add(i).write_unaligned(self.0[i]) });
    }
    #[inline(always)]
    unsafe fn write_partial(self, to: *mut F, count: usize) {
        unit!(self.simd(), {
            each!(K, |i| {
                let before = count.min(i * Self::WIDTH);
                // SAFETY: the caller's promise.
                unsafe { self.simd().write_partial(self.0[i], to.add(before), count - before) }
            });
        })
    }
    #[inline(always)]
    unsafe fn read_f16(self, from: *const u16) -> Self {
        // SAFETY: the caller's promise.
        Self(each!(K, |i| unsafe { self.simd().read_f16(from.add(i * Self::WIDTH)).bitcast() }))
    }
    #[inline(always)]
    unsafe fn write_f16(self, to: *mut u16) {
        // SAFETY: the caller's promise.
        each!(K, |i| unsafe {
            self.simd().write_f16(self.0[i].bitcast(), to.add(i * Self::WIDTH))
        });
    }
    #[inline(always)]
    fn look_ahead(self, from: *const F) {
        // The CPU's own prefetcher stops at the end of each page.
        const DISTANCE: usize = 2048;
        const LINE: usize = 64;
        each!(K, |line| if K > 1 && line < size_of::<Self>() / LINE {
            self.simd().prefetch(from.cast::<u8>().wrapping_add(DISTANCE + line * LINE));
        });
    }
    #[inline(always)]
    fn prefetch(self, address: *const F) {
        self.simd().prefetch(address.cast());
    }

    #[inline(always)]
    fn doubles(self) -> Self::Doubles {
        Vector::zero(self.simd())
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
        unit!(self.simd(), {
            let register = |i: usize| if i < K { self.0[i] } else { other.0[i - K] };
            let pairs = each!(K, |i| register(2 * i).deinterleave(register(2 * i + 1)));
            (Self(each!(K, |i| pairs[i].0)), Self(each!(K, |i| pairs[i].1)))
        })
    }
    #[inline(always)]
    fn extremes(self, other: Self) -> (F, F) {
        let (mut least, mut greatest) = (self.0[0], other.0[0]);
        each!(K, |i| if i > 0 {
            (least, greatest) = (least.min(self.0[i]), greatest.max(other.0[i]));
        });
        (least.reduce_min(), greatest.reduce_max())
    }
    #[inline(always)]
    fn false_lanes(mask: Self::Mask) -> u64 {
        unit!(mask[0].token(), {
            let mut true_lanes = 0;
            each!(K, |i| true_lanes |= mask[i].to_bitmask() << (i * Self::WIDTH));
            true_lanes ^ (u64::MAX >> (64 - Self::COUNT))
        })
    }
    #[inline(always)]
    fn all_below(self, bound: u64, admits_nan: bool) -> bool {
        unit!(self.simd(), { self.simd().all_below(self.0, F::from_pattern(bound), admits_nan) })
    }
    #[inline(always)]
    fn all_patterns_below(self, bound: u64) -> bool {
        unit!(self.simd(), {
            let mut greatest = self.0[0].bitcast::<S::u16s>();
            each!(K, |i| if i > 0 {
                greatest = greatest.max(self.0[i].bitcast::<S::u16s>());
            });
            let bound = F::Register::splat(self.simd(), F::from_pattern(bound));
            greatest.bitcast::<Register<F, S>>().to_bits().simd_lt(bound.to_bits()).all_true()
        })
    }
}
