//! AVX-512, as Ice Lake and Zen 4 have it.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::ops::RangeInclusive;

use fearless_simd::{Avx512, prelude::*, u8x64};

use super::isa::{
    Isa, Register, all_below_by_bits, each, load_at_positions, load_each_pair, position, transposed,
};
use crate::format::Format;

/// A register as the type that an intrinsic takes.
#[inline(always)]
fn raw<F: Format, T: Bytes<Bytes = u8x64<Avx512>>>(x: Register<F, Avx512>) -> T {
    x.bitcast()
}

type Singles = fearless_simd::f32x16<Avx512>;
type Doubles = fearless_simd::f64x8<Avx512>;

/// Applies the `ps` or the `pd` form of an intrinsic to two registers of `F`.
macro_rules! by_width {
    ($simd:ident, $ps:expr, $pd:expr, $a:expr, $b:expr) => {
        if F::WIDTH == 32 {
            let result = $ps(raw::<F, Singles>($a).into(), raw::<F, Singles>($b).into());
            Singles::simd_from($simd, result).bitcast::<Register<F, Avx512>>()
        } else {
            let result = $pd(raw::<F, Doubles>($a).into(), raw::<F, Doubles>($b).into());
            Doubles::simd_from($simd, result).bitcast::<Register<F, Avx512>>()
        }
    };
}

/// The operation of `vrange` that gives the greater magnitude, with its sign cleared.
const MAX_SIZE: i32 = 0b1011;

/// A mask of the 32-bit lanes that `count` elements cover.
#[inline(always)]
fn covered<F: Format>(count: usize) -> __mmask16 {
    ((1u32 << (count * size_of::<F>() / 4).min(16)) - 1) as u16
}

/// A register from its quarters.
#[inline(always)]
fn joined(_: Avx512, [a, b, c, d]: [__m128i; 4]) -> __m512i {
    // SAFETY: the token proves AVX-512.
    unsafe {
        let front = _mm512_inserti64x2::<1>(_mm512_castsi128_si512(a), b);
        _mm512_inserti64x2::<3>(_mm512_inserti64x2::<2>(front, c), d)
    }
}

impl Isa for Avx512 {
    const FUSED: bool = true;
    const SCALES: bool = true;
    const CONVERTS_I64: bool = true;
    const CONVERTS_F16: bool = true;
    const REGISTER_TABLE_BYTES: usize = 128;
    const UNROLL: RangeInclusive<usize> = 4..=4;

    #[inline(always)]
    fn lookup<F: Format, const N: usize>(
        self,
        table: &[F; N],
        index: Register<F, Self>,
    ) -> Register<F, Self> {
        let (start, lanes) = (table.as_ptr().cast::<__m512i>(), index.to_bytes().into());
        // SAFETY: `self` proves AVX-512, and the loads cover exactly the table's N entries.
        let found = unsafe {
            match (F::WIDTH, N) {
                (32, 4) => {
                    let repeated = _mm512_broadcast_f32x4(_mm_loadu_ps(start.cast()));
                    _mm512_castps_si512(_mm512_permutevar_ps(repeated, lanes))
                }
                (32, 8) => {
                    let twice = _mm512_broadcast_i32x8(_mm256_loadu_si256(start.cast()));
                    _mm512_permutexvar_epi32(lanes, twice)
                }
                (32, 32) => _mm512_permutex2var_epi32(
                    _mm512_loadu_si512(start),
                    lanes,
                    _mm512_loadu_si512(start.add(1)),
                ),
                (64, 2) => {
                    let repeated = _mm512_broadcast_i64x2(_mm_loadu_si128(start.cast()));
                    _mm512_permutexvar_epi64(lanes, repeated)
                }
                (64, 16) => _mm512_permutex2var_epi64(
                    _mm512_loadu_si512(start),
                    lanes,
                    _mm512_loadu_si512(start.add(1)),
                ),
                _ => return load_at_positions(self, table, &index),
            }
        };
        u8x64::simd_from(self, found).bitcast()
    }

    #[inline(always)]
    fn lookup_pairs<F: Format, const N: usize, const T: usize>(
        self,
        tables: [&[[F; 2]; N]; T],
        index: &Register<F, Self>,
    ) -> [(Register<F, Self>, Register<F, Self>); T] {
        if F::WIDTH != 64 {
            return each!(T, |t| load_each_pair(self, tables[t], *index));
        }
        let places = each!(2, |first| each!(4, |i| position::<F, N>(index, first + 2 * i)));
        // SAFETY: `self` proves AVX-512, and each load covers one pair of f64.
        each!(T, |t| unsafe {
            let [even, odd] = each!(2, |first| {
                joined(
                    self,
                    each!(4, |i| _mm_loadu_si128(tables[t][places[first][i]].as_ptr().cast())),
                )
            });
            (
                u8x64::simd_from(self, _mm512_unpacklo_epi64(even, odd)).bitcast(),
                u8x64::simd_from(self, _mm512_unpackhi_epi64(even, odd)).bitcast(),
            )
        })
    }

    #[inline(always)]
    fn lookup_row<F: Format, const N: usize, const Q: usize>(
        self,
        table: &[[[F; 4]; Q]; N],
        index: &Register<F, Self>,
    ) -> [[Register<F, Self>; 4]; Q] {
        if F::WIDTH == 32 {
            let rows = each!(4, |i| each!(4, |quarter| position::<F, N>(index, 4 * quarter + i)));
            // SAFETY: `self` proves AVX-512, and each load covers four f32.
            return each!(Q, |q| unsafe {
                let fours = each!(4, |i| joined(
                    self,
                    each!(4, |quarter| _mm_loadu_si128(table[rows[i][quarter]][q].as_ptr().cast()))
                ));
                let columns = transposed!(fours, _mm512_unpacklo_epi32, _mm512_unpackhi_epi32);
                each!(4, |column| u8x64::simd_from(self, columns[column]).bitcast())
            });
        }
        let places =
            each!(4, |i| each!(2, |half| position::<F, N>(index, [0, 1, 4, 5][i] + 2 * half)));
        // SAFETY: `self` proves AVX-512, and each load covers four f64.
        each!(Q, |q| unsafe {
            let [a, b, c, d] = each!(4, |i| {
                let [low, high] =
                    each!(2, |half| _mm256_loadu_si256(table[places[i][half]][q].as_ptr().cast()));
                _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
            });
            let even = [_mm512_unpacklo_epi64(a, b), _mm512_unpacklo_epi64(c, d)];
            let odd = [_mm512_unpackhi_epi64(a, b), _mm512_unpackhi_epi64(c, d)];
            let columns = [
                _mm512_shuffle_i64x2::<0b10_00_10_00>(even[0], even[1]),
                _mm512_shuffle_i64x2::<0b10_00_10_00>(odd[0], odd[1]),
                _mm512_shuffle_i64x2::<0b11_01_11_01>(even[0], even[1]),
                _mm512_shuffle_i64x2::<0b11_01_11_01>(odd[0], odd[1]),
            ];
            each!(4, |column| u8x64::simd_from(self, columns[column]).bitcast())
        })
    }

    #[inline(always)]
    fn scale_by_floor<F: Format>(
        self,
        x: Register<F, Self>,
        n: Register<F, Self>,
    ) -> Register<F, Self> {
        // SAFETY: `self` proves AVX-512.
        unsafe { by_width!(self, _mm512_scalef_ps, _mm512_scalef_pd, x, n) }
    }

    #[inline(always)]
    fn all_below<F: Format, const K: usize>(
        self,
        x: [Register<F, Self>; K],
        bound: F,
        admits_nan: bool,
    ) -> bool {
        if K != 4 || !admits_nan {
            return all_below_by_bits(self, x, bound);
        }
        // `vrange` passes over a quiet NaN, and makes one of a signalling NaN and its neighbour. A second
        // one would lose that neighbour, so its results meet as integers, of which a NaN is the greatest.
        macro_rules! greater_size {
            ($a:expr, $b:expr) => {
                // SAFETY: `self` proves AVX-512.
                unsafe {
                    by_width!(
                        self,
                        _mm512_range_ps::<MAX_SIZE>,
                        _mm512_range_pd::<MAX_SIZE>,
                        $a,
                        $b
                    )
                }
            };
        }
        let (front, back) = (greater_size!(x[0], x[1 % K]), greater_size!(x[2 % K], x[3 % K]));
        front
            .to_bits()
            .max(back.to_bits())
            .simd_lt(Register::<F, Self>::splat(self, bound).to_bits())
            .all_true()
    }

    #[inline(always)]
    unsafe fn read_f16(self, from: *const u16) -> Self::f32s {
        // SAFETY: `self` proves AVX-512, and the caller promises the memory.
        unsafe { _mm512_cvtph_ps(_mm256_loadu_si256(from.cast())) }.simd_into(self)
    }

    #[inline(always)]
    unsafe fn write_f16(self, x: Self::f32s, to: *mut u16) {
        // SAFETY: `self` proves AVX-512, and the caller promises the memory.
        unsafe {
            _mm256_storeu_si256(to.cast(), _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x.into()))
        }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: `self` proves AVX-512, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    fn load_partial<F: Format>(self, from: &[F]) -> Register<F, Self> {
        // SAFETY: `self` proves AVX-512, and the mask keeps the load inside `from`.
        let loaded =
            unsafe { _mm512_maskz_loadu_epi32(covered::<F>(from.len()), from.as_ptr().cast()) };
        u8x64::simd_from(self, loaded).bitcast()
    }

    #[inline(always)]
    unsafe fn write_partial<F: Format>(self, x: Register<F, Self>, to: *mut F, count: usize) {
        // SAFETY: `self` proves AVX-512, and the mask keeps the store to `count` elements.
        unsafe { _mm512_mask_storeu_epi32(to.cast(), covered::<F>(count), x.to_bytes().into()) }
    }
}
