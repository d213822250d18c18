//! One lane, in portable code.

use core::hint::select_unpredictable;
use core::marker::PhantomData;

use fearless_simd::{Level, dispatch, prelude::*};

use super::emulation::emulated_fma;
use super::isa::each;
use super::machine::{BUILD_HAS_FMA, Machine, OneLane};
use super::traits::{Lanes, Operand, Stored, arithmetic};
use crate::format::Format;

/// One float, which takes the routes of the machine `M`. If that has FMA, so must the code that uses
/// it, or each FMA is a library call.
#[derive(Clone, Copy)]
pub struct Scalar<F, M = OneLane>(pub F, PhantomData<M>);

impl<F, M> Scalar<F, M> {
    /// The lane that holds `value`.
    #[inline(always)]
    pub fn new(value: F) -> Self {
        Self(value, PhantomData)
    }
}

macro_rules! zip {
    (|$($name:ident = $lanes:ident),+| $body:expr) => {{
        $(let $name = $lanes.0;)+
        Scalar($body, PhantomData)
    }};
}

arithmetic!([F: Format, M: Machine] Scalar<F, M>, zip);

impl<F: Format, M: Machine> Operand<F> for Scalar<F, M> {
    #[inline(always)]
    fn splat(self, value: F) -> Self {
        Self(value, PhantomData)
    }
}

/// `core` lacks some operations on floats, which `fearless_simd` has on registers.
#[inline(always)]
fn register<F: Format, S: Simd>(simd: S, value: F) -> F::Register<S> {
    F::Register::splat(simd, value)
}

/// The C library's and the `libm` crate's software `fmaf` are not right everywhere. This is.
#[inline(always)]
fn mul_add<F: Format>(a: F, b: F, c: F) -> F {
    dispatch!(Level::baseline(), simd => register(simd, a).mul_add_precise(b, c)[0])
}

#[inline(never)]
fn mul_add_apart<F: Format>(a: F, b: F, c: F) -> F {
    mul_add(a, b, c)
}

impl<F: Format, M: Machine> Lanes<F> for Scalar<F, M> {
    type Mask = bool;
    type Wide = Scalar<f64, M>;

    const FUSED: bool = M::FUSED;
    const IS_SCALAR: bool = M::IS_SCALAR;
    const IN_LOOP: bool = M::IN_LOOP;
    const REGISTER_TABLE: usize = M::REGISTER_TABLE_BYTES / size_of::<F>();

    #[inline(always)]
    fn fused(self, b: Self, c: Self) -> Self {
        #[cfg(feature = "std")]
        if const { M::FUSED } {
            return Self::new(self.0.std_fma(b.0, c.0));
        }
        if const { M::FUSED } {
            return Self::new(mul_add(self.0, b.0, c.0));
        }
        emulated_fma([self, b, c], |a, b, c| Self::new(mul_add_apart(a.0, b.0, c.0)))
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if self.0 > other.0 { self } else { other }
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self::new(dispatch!(Level::baseline(), simd => register(simd, self.0).sqrt()[0]))
    }
    #[inline(always)]
    fn trunc(self) -> Self {
        Self::new(dispatch!(Level::baseline(), simd => register(simd, self.0).trunc()[0]))
    }
    #[inline(always)]
    fn widen(self) -> [Self::Wide; 2] {
        [Scalar::new(self.0.into()); 2]
    }
    #[inline(always)]
    fn narrow(parts: [Self::Wide; 2]) -> Self {
        Self::new(F::nearest(parts[0].0))
    }
    #[inline(always)]
    fn narrow_bits(parts: [Self::Wide; 2]) -> Self {
        Self::new(F::from_pattern(parts[0].0.to_bits()))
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
    fn or_bits(self, other: Self) -> Self {
        self.splat_bits(self.0.pattern() | other.0.pattern())
    }
    #[inline(always)]
    fn integer_value(self) -> Self {
        Self::new(self.0.integer_value())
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
        if const { M::IN_LOOP && N <= 16 } {
            // A tree of selections, one level for each bit of the index.
            let mut entries = *table;
            for bit in (0..N.ilog2()).rev() {
                let is_set = self.0.pattern() & 1 << bit != 0;
                for i in 0..1 << bit {
                    entries[i] = select_unpredictable(is_set, entries[i + (1 << bit)], entries[i]);
                }
            }
            return Self::new(entries[0]);
        }
        Self::new(table[self.0.pattern() as usize % N])
    }
    #[inline(always)]
    fn lookup_row<const N: usize, const Q: usize>(
        &self,
        table: &'static [[[F; 4]; Q]; N],
    ) -> [[Self; 4]; Q] {
        let row = &table[self.0.pattern() as usize % N];
        each!(Q, |q| each!(4, |column| Self::new(row[q][column])))
    }
    #[inline(always)]
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        let [first, second] = table[self.0.pattern() as usize % N];
        (Self::new(first), Self::new(second))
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
        self.0.signed_pattern() < other.0.signed_pattern()
    }
    #[inline(always)]
    fn all(mask: bool) -> bool {
        mask
    }
    #[inline(always)]
    fn both(a: bool, b: bool) -> bool {
        a & b
    }
    #[inline(always)]
    fn either(a: bool, b: bool) -> bool {
        a | b
    }
    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }
    #[inline(always)]
    fn apart<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[inline(never)]
        fn call<V, R>(lanes: V, work: impl FnOnce(V) -> R) -> R {
            work(lanes)
        }
        // A function of its own might be compiled without FMA.
        if const { M::FUSED && !BUILD_HAS_FMA } { work(self) } else { call(self, work) }
    }
    #[inline(always)]
    fn by_parity(self, even: Self, odd: Self) -> Self {
        // A selection of floats would become a branch.
        [even, odd][self.0.pattern() as usize % 2]
    }
}

impl<F: Format, M: Machine> Stored<F> for Scalar<F, M> {
    type Doubles = Scalar<f64, M>;

    const COUNT: usize = 1;

    #[inline(always)]
    unsafe fn read(self, from: *const F) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe { *from })
    }
    #[inline(always)]
    fn load_partial(self, from: &[F]) -> Self {
        Self::new(from.first().copied().unwrap_or_default())
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut F) {
        // SAFETY: the caller's promise.
        unsafe { *to = self.0 };
    }
    #[inline(always)]
    unsafe fn write_partial(self, to: *mut F, count: usize) {
        if count > 0 {
            // SAFETY: the caller's promise.
            unsafe { self.write(to) };
        }
    }

    #[inline(always)]
    fn doubles(self) -> Self::Doubles {
        Scalar::new(0.0)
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
    fn false_lanes(mask: bool) -> u64 {
        (!mask).into()
    }
    #[inline(always)]
    fn all_below(self, bound: u64, _: bool) -> bool {
        self.0.size_bits() < bound
    }
    #[inline(always)]
    fn all_patterns_below(self, bound: u64) -> bool {
        self.0.pattern() < bound
    }
}
