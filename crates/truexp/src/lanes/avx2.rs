//! AVX2 with FMA.

use core::arch::asm;
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::{Avx2, prelude::*, u8x32, u32x8};

use super::isa::{
    Isa, Register, each, load_at_positions, load_each, load_each_pair, position, transposed,
};
use crate::format::Format;

#[inline(always)]
fn raw<F: Format>(x: Register<F, Avx2>) -> __m256i {
    x.to_bytes().into()
}

#[inline(always)]
fn typed<F: Format>(simd: Avx2, x: __m256i) -> Register<F, Avx2> {
    u8x32::simd_from(simd, x).bitcast()
}

/// The table positions that four 64-bit lanes name.
#[inline(always)]
fn positions<F: Format, const N: usize>(index: &Register<F, Avx2>) -> [usize; 4] {
    each!(4, |lane| position::<F, N>(index, lane))
}

/// Of sixteen f64, the low or high halves of those that eight 32-bit lanes name.
#[inline(always)]
fn halves<F: Format>(simd: Avx2, table: &[F], shift: u32, index: __m256i) -> __m256i {
    let eight = |first: usize| {
        u32x8::from_fn(simd, |j| (table[first + j].pattern() >> shift) as u32).into()
    };
    // SAFETY: `simd` proves AVX2.
    unsafe {
        let below = _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(eight(0), index));
        let above = _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(eight(8), index));
        let is_above = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(index));
        _mm256_castps_si256(_mm256_blendv_ps(below, above, is_above))
    }
}

/// A mask of the 32-bit lanes that `elements` covers.
#[inline(always)]
fn covered<F: Format>(simd: Avx2, elements: &[F]) -> __m256i {
    let count = (size_of_val(elements) / 4).min(8) as i32;
    fearless_simd::i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count).to_vector().into()
}

/// Emits no instruction. Short of registers, the compiler would finish one vector before it starts
/// the next, and the CPU's scheduler would fill up with operations that wait for each other.
#[inline]
#[target_feature(enable = "avx")]
fn tie<const K: usize>(registers: &mut [__m256i; K]) {
    // SAFETY: the assembly is empty.
    unsafe {
        match &mut registers[..] {
            [a, b, c] => asm!(
                "/* {} {} {} */",
                inout(ymm_reg) * a,
                inout(ymm_reg) * b,
                inout(ymm_reg) * c,
                options(pure, nomem, nostack, preserves_flags),
            ),
            [a, b, c, d] => asm!(
                "/* {} {} {} {} */",
                inout(ymm_reg) * a,
                inout(ymm_reg) * b,
                inout(ymm_reg) * c,
                inout(ymm_reg) * d,
                options(pure, nomem, nostack, preserves_flags),
            ),
            _ => {}
        }
    }
}

impl Isa for Avx2 {
    const FUSED: bool = true;
    const CONVERTS_F16: bool = true;
    const REGISTER_TABLE_BYTES: usize = 32;

    #[inline(always)]
    fn in_step<F: Format, const K: usize>(
        self,
        x: [Register<F, Self>; K],
    ) -> [Register<F, Self>; K] {
        let mut tied = each!(K, |i| raw::<F>(x[i]));
        // SAFETY: `self` proves AVX2.
        unsafe { tie(&mut tied) };
        each!(K, |i| typed::<F>(self, tied[i]))
    }

    #[inline(always)]
    fn lookup<F: Format, const N: usize>(
        self,
        table: &[F; N],
        index: Register<F, Self>,
    ) -> Register<F, Self> {
        let (start, lanes) = (table.as_ptr(), raw::<F>(index));
        // SAFETY: `self` proves AVX2, and each load covers exactly the table's N entries.
        let found = unsafe {
            match (F::WIDTH, N) {
                (32, 4) => {
                    let twice = _mm256_loadu2_m128(start.cast(), start.cast());
                    _mm256_castps_si256(_mm256_permutevar_ps(twice, lanes))
                }
                (32, 8) => _mm256_permutevar8x32_epi32(_mm256_loadu_si256(start.cast()), lanes),
                (64, 2) => {
                    let twice = _mm256_loadu2_m128d(start.cast(), start.cast());
                    _mm256_castpd_si256(_mm256_permutevar_pd(twice, _mm256_add_epi64(lanes, lanes)))
                }
                (64, _) => return load_at_positions(self, table, &index),
                _ => return load_each(self, table, index),
            }
        };
        typed::<F>(self, found)
    }

    #[inline(always)]
    fn lookup_two<F: Format, const N: usize>(
        self,
        table: &[F; N],
        [a, b]: [Register<F, Self>; 2],
    ) -> [Register<F, Self>; 2] {
        if (F::WIDTH, N) != (64, 16) {
            return [self.lookup(table, a), self.lookup(table, b)];
        }
        // SAFETY: `self` proves AVX2.
        unsafe {
            let (a, b) = (_mm256_castsi256_ps(raw::<F>(a)), _mm256_castsi256_ps(raw::<F>(b)));
            let index = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(a, b));
            let (low, high) = (halves(self, table, 0, index), halves(self, table, 32, index));
            [
                typed::<F>(self, _mm256_unpacklo_epi32(low, high)),
                typed::<F>(self, _mm256_unpackhi_epi32(low, high)),
            ]
        }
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
        let [a, b, c, d] = positions::<F, N>(index);
        // SAFETY: `self` proves AVX2, and each load covers one pair of f64.
        each!(T, |t| unsafe {
            let table = tables[t];
            let even = _mm256_loadu2_m128i(table[c].as_ptr().cast(), table[a].as_ptr().cast());
            let odd = _mm256_loadu2_m128i(table[d].as_ptr().cast(), table[b].as_ptr().cast());
            (
                typed::<F>(self, _mm256_unpacklo_epi64(even, odd)),
                typed::<F>(self, _mm256_unpackhi_epi64(even, odd)),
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
            let rows = each!(4, |i| each!(2, |half| position::<F, N>(index, 4 * half + i)));
            // SAFETY: `self` proves AVX2, and each load covers four f32.
            return each!(Q, |q| unsafe {
                let fours = each!(4, |i| {
                    let [low, high] = each!(2, |half| table[rows[i][half]][q].as_ptr().cast());
                    _mm256_loadu2_m128i(high, low)
                });
                let columns = transposed!(fours, _mm256_unpacklo_epi32, _mm256_unpackhi_epi32);
                each!(4, |column| typed::<F>(self, columns[column]))
            });
        }
        let rows = positions::<F, N>(index);
        // SAFETY: `self` proves AVX2, and each load covers two f64 of a four.
        each!(Q, |q| unsafe {
            let at = each!(4, |lane| table[rows[lane]][q].as_ptr().cast::<__m128i>());
            each!(4, |column| {
                let half = column / 2;
                let even = _mm256_loadu2_m128i(at[2].add(half), at[0].add(half));
                let odd = _mm256_loadu2_m128i(at[3].add(half), at[1].add(half));
                typed::<F>(
                    self,
                    if column % 2 == 0 {
                        _mm256_unpacklo_epi64(even, odd)
                    } else {
                        _mm256_unpackhi_epi64(even, odd)
                    },
                )
            })
        })
    }

    #[inline(always)]
    unsafe fn read_f16(self, from: *const u16) -> Self::f32s {
        // SAFETY: `self` proves F16C, and the caller promises the memory.
        unsafe { _mm256_cvtph_ps(_mm_loadu_si128(from.cast())) }.simd_into(self)
    }

    #[inline(always)]
    unsafe fn write_f16(self, x: Self::f32s, to: *mut u16) {
        // SAFETY: `self` proves F16C, and the caller promises the memory.
        unsafe {
            _mm_storeu_si128(to.cast(), _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x.into()))
        }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: `self` proves AVX2, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    fn load_partial<F: Format>(self, from: &[F]) -> Register<F, Self> {
        // SAFETY: `self` proves AVX2, and the mask keeps the load inside `from`.
        typed::<F>(self, unsafe {
            _mm256_maskload_epi32(from.as_ptr().cast(), covered(self, from))
        })
    }
}
