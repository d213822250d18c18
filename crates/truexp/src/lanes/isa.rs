//! The operations for which instruction sets have tricks of their own, with portable defaults.

use core::ops::RangeInclusive;

use fearless_simd::prelude::*;

use crate::format::{Format, power_of_two};

/// One register of `F` on the instruction set `S`.
pub type Register<F, S> = <F as Format>::Register<S>;

/// An array of one to four values of an expression. A closure would not inherit the target features,
/// and a loop would keep the values in memory until late, which makes builds several times slower.
macro_rules! each {
    ($count:tt, |$i:ident| $body:expr) => {{
        const { assert!(1 <= $count && $count <= 4) };
        let $i = 0;
        let mut all = [$body; $count];
        each!(@ all, $count, $i, $body, 1 2 3);
        all
    }};
    (@ $all:ident, $count:tt, $i:ident, $body:expr, $($index:literal)+) => {$(
        if const { $index < $count } {
            let $i = const { $index % $count };
            $all[$i] = $body;
        }
    )+};
}
pub(crate) use each;

/// An instruction set. A value of the type proves that the CPU has it.
pub trait Isa: Simd {
    /// See [`Lanes::FUSED`](super::Lanes::FUSED).
    const FUSED: bool;
    /// See [`Lanes::SCALES`](super::Lanes::SCALES).
    const SCALES: bool = false;
    /// Whether one instruction converts 64-bit integers to floats.
    const CONVERTS_I64: bool = false;
    /// See [`Stored::CONVERTS_F16`](super::Stored::CONVERTS_F16).
    const CONVERTS_F16: bool = false;
    /// The most bytes that [`Isa::lookup`] serves from registers.
    const REGISTER_TABLE_BYTES: usize;
    /// The unroll factors that can pay, of which a kernel picks one.
    const UNROLL: RangeInclusive<usize> = 2..=4;

    /// The same registers. The compiler is to finish all of them before it uses any.
    #[inline(always)]
    fn in_step<F: Format, const K: usize>(
        self,
        x: [Register<F, Self>; K],
    ) -> [Register<F, Self>; K] {
        x
    }

    /// See [`Lanes::lookup`](super::Lanes::lookup).
    #[inline(always)]
    fn lookup<F: Format, const N: usize>(
        self,
        table: &[F; N],
        index: Register<F, Self>,
    ) -> Register<F, Self> {
        load_each(self, table, index)
    }

    /// [`Isa::lookup`] for two registers, which may share the work.
    #[inline(always)]
    fn lookup_two<F: Format, const N: usize>(
        self,
        table: &[F; N],
        [a, b]: [Register<F, Self>; 2],
    ) -> [Register<F, Self>; 2] {
        [self.lookup(table, a), self.lookup(table, b)]
    }

    /// [`Lanes::lookup_pair`](super::Lanes::lookup_pair) in each of some tables.
    #[inline(always)]
    fn lookup_pairs<F: Format, const N: usize, const T: usize>(
        self,
        tables: [&[[F; 2]; N]; T],
        index: &Register<F, Self>,
    ) -> [(Register<F, Self>, Register<F, Self>); T] {
        each!(T, |t| load_each_pair(self, tables[t], *index))
    }

    /// See [`Lanes::lookup_row`](super::Lanes::lookup_row).
    #[inline(always)]
    fn lookup_row<F: Format, const N: usize, const Q: usize>(
        self,
        table: &[[[F; 4]; Q]; N],
        index: &Register<F, Self>,
    ) -> [[Register<F, Self>; 4]; Q] {
        each!(Q, |q| each!(4, |column| F::Register::from_fn(
            self,
            #[inline(always)]
            |lane| table[index[lane].pattern() as usize % N][q][column],
        )))
    }

    /// See [`Lanes::scale_by_floor`](super::Lanes::scale_by_floor).
    #[inline(always)]
    fn scale_by_floor<F: Format>(
        self,
        _x: Register<F, Self>,
        _n: Register<F, Self>,
    ) -> Register<F, Self> {
        unreachable!("this instruction set has no scaling instruction")
    }

    /// See [`Lanes::integer_value`](super::Lanes::integer_value).
    #[inline(always)]
    fn integer_value<F: Format>(self, x: Register<F, Self>) -> Register<F, Self> {
        if const { F::WIDTH == 32 } {
            Self::f32s::float_from(x.bitcast::<Self::i32s>()).bitcast()
        } else if const { Self::CONVERTS_I64 } {
            Self::f64s::float_from(x.bitcast::<Self::i64s>()).bitcast()
        } else {
            // The top 12 bits, with their sign flipped, become the last of a number whose ulp is 2^52.
            let zero = power_of_two(104) + power_of_two(63);
            let bits = (x.bitcast::<Self::u64s>() >> 52) ^ zero.to_bits();
            (bits.bitcast::<Self::f64s>() - zero).bitcast()
        }
    }

    /// See [`Stored::all_below`](super::Stored::all_below).
    #[inline(always)]
    fn all_below<F: Format, const K: usize>(
        self,
        x: [Register<F, Self>; K],
        bound: F,
        _admits_nan: bool,
    ) -> bool {
        all_below_by_bits(self, x, bound)
    }

    /// See [`Stored::read_f16`](super::Stored::read_f16).
    ///
    /// # Safety
    ///
    /// A number for each lane can be read at `from`.
    unsafe fn read_f16(self, _from: *const u16) -> Self::f32s {
        unreachable!("this instruction set has no conversion instruction")
    }

    /// See [`Stored::write_f16`](super::Stored::write_f16).
    ///
    /// # Safety
    ///
    /// A number for each lane can be written at `to`.
    unsafe fn write_f16(self, _x: Self::f32s, _to: *mut u16) {
        unreachable!("this instruction set has no conversion instruction")
    }

    /// Hints that the cache line at an address will soon be used. The address may be any.
    #[inline(always)]
    fn prefetch(self, _address: *const u8) {}

    /// As many elements as there are, and then zeros.
    #[inline(always)]
    fn load_partial<F: Format>(self, from: &[F]) -> Register<F, Self> {
        F::Register::from_fn(
            self,
            #[inline(always)]
            |lane| from.get(lane).copied().unwrap_or_default(),
        )
    }

    /// See [`Stored::write_partial`](super::Stored::write_partial).
    ///
    /// # Safety
    ///
    /// `count` elements can be written at `to`.
    #[inline(always)]
    unsafe fn write_partial<F: Format>(self, x: Register<F, Self>, to: *mut F, count: usize) {
        // A loop up to `count` would become a call to `memcpy`.
        for lane in 0..F::Register::<Self>::LEN {
            if lane < count {
                // SAFETY: the caller's promise.
                unsafe { to.add(lane).write(x[lane]) };
            }
        }
    }
}

/// Whether every magnitude is below `bound`, by integer operations.
#[inline(always)]
pub fn all_below_by_bits<F: Format, S: Simd, const K: usize>(
    simd: S,
    x: [Register<F, S>; K],
    bound: F,
) -> bool {
    // Only a float's top 16 bits count, and every instruction set has a 16-bit maximum.
    let mut greatest = x[0].abs().bitcast::<S::i16s>();
    each!(K, |i| if i > 0 {
        greatest = greatest.max(x[i].abs().bitcast::<S::i16s>());
    });
    let below = greatest - F::Register::splat(simd, bound).bitcast::<S::i16s>();
    below.bitcast::<Register<F, S>>().is_sign_negative().all_true()
}

/// The table position that a lane of a register names.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
pub fn position<F, const N: usize>(index: &impl Copy, lane: usize) -> usize {
    let offset = lane * size_of::<F>();
    assert!(N <= 256 && offset < size_of_val(index));
    // SAFETY: the read lies inside `index`. It is volatile so that it stays a load: extracting
    // lanes would occupy the vector pipes, which the kernels need.
    usize::from(unsafe { core::ptr::from_ref(index).cast::<u8>().add(offset).read_volatile() }) % N
}

/// A look-up by one load at each lane's [`position`].
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
pub fn load_at_positions<F: Format, S: Simd, const N: usize>(
    simd: S,
    table: &[F; N],
    index: &Register<F, S>,
) -> Register<F, S> {
    F::Register::from_fn(
        simd,
        // SAFETY: this reads through a reference. Volatile loads do not become a gather.
        #[inline(always)]
        |lane| unsafe { core::ptr::read_volatile(&table[position::<F, N>(index, lane)]) },
    )
}

/// Four registers of 32-bit lanes, with each 128-bit part transposed, by the two halves of an interleaving.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! transposed {
    ($rows:ident, $low:ident, $high:ident) => {{
        let [a, b, c, d] = $rows;
        let [a, b, c, d] = [$low(a, c), $low(b, d), $high(a, c), $high(b, d)];
        [$low(a, b), $high(a, b), $low(c, d), $high(c, d)]
    }};
}
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(super) use transposed;

/// A look-up by one load a lane, or between two entries by a selection.
#[inline(always)]
pub fn load_each<F: Format, S: Simd, const N: usize>(
    simd: S,
    table: &[F; N],
    index: Register<F, S>,
) -> Register<F, S> {
    if const { N == 2 } {
        let is_odd =
            (index.to_bits() << (F::WIDTH - 1)).bitcast::<Register<F, S>>().is_sign_negative();
        return is_odd
            .select(F::Register::splat(simd, table[N - 1]), F::Register::splat(simd, table[0]));
    }
    F::Register::from_fn(
        simd,
        #[inline(always)]
        |lane| table[index[lane].pattern() as usize % N],
    )
}

/// A look-up of pairs by one load a lane.
#[inline(always)]
pub fn load_each_pair<F: Format, S: Simd, const N: usize>(
    simd: S,
    table: &[[F; 2]; N],
    index: Register<F, S>,
) -> (Register<F, S>, Register<F, S>) {
    let half = F::Register::<S>::LEN / 2;
    let (mut low, mut high) =
        (F::Register::splat(simd, F::default()), F::Register::splat(simd, F::default()));
    for lane in 0..half {
        [low[2 * lane], low[2 * lane + 1]] = table[index[lane].pattern() as usize % N];
        [high[2 * lane], high[2 * lane + 1]] = table[index[half + lane].pattern() as usize % N];
    }
    low.deinterleave(high)
}

/// For a byte shuffle: the byte offsets of the 32-bit entries that each lane's low bits name.
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
#[inline(always)]
pub fn byte_offsets<S: Simd>(index: S::u32s, entries: usize) -> S::u8s {
    ((index & (entries as u32 - 1)) * 0x0404_0404 + 0x0302_0100).bitcast()
}
