//! AVX2 with FMA.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::{Avx2, prelude::*, u8x32};

use super::isa::{Isa, Register, load_each, load_each_pair};
use crate::float::Format;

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
fn positions<const N: usize>(index: __m256i) -> [usize; 4] {
    let low_halves = core::ptr::from_ref(&index).cast::<u32>();
    // SAFETY: each read lies inside `index`. It is volatile so that it stays a load: extracting
    // lanes would occupy the vector pipes, which the kernels need.
    unsafe {
        [
            low_halves.read_volatile() as usize % N,
            low_halves.add(2).read_volatile() as usize % N,
            low_halves.add(4).read_volatile() as usize % N,
            low_halves.add(6).read_volatile() as usize % N,
        ]
    }
}

/// A mask of the 32-bit lanes that `elements` covers.
#[inline(always)]
fn covered<F: Format>(simd: Avx2, elements: &[F]) -> __m256i {
    let count = (size_of_val(elements) / 4).min(8) as i32;
    fearless_simd::i32x8::from_fn(simd, |lane| lane as i32).simd_lt(count).to_vector().into()
}

impl Isa for Avx2 {
    const FUSED: bool = true;
    const REGISTER_TABLE_BYTES: usize = 32;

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
                (64, _) => {
                    let at = positions::<N>(lanes);
                    return F::Register::from_fn(
                        self,
                        #[inline(always)]
                        |lane| table[at[lane]],
                    );
                }
                _ => return load_each(self, table, index),
            }
        };
        typed::<F>(self, found)
    }

    #[inline(always)]
    fn lookup_pair<F: Format, const N: usize>(
        self,
        table: &[[F; 2]; N],
        index: Register<F, Self>,
    ) -> (Register<F, Self>, Register<F, Self>) {
        if F::WIDTH != 64 {
            return load_each_pair(self, table, index);
        }
        let [a, b, c, d] = positions::<N>(raw::<F>(index));
        // SAFETY: `self` proves AVX2, and each load covers one pair of f64.
        unsafe {
            let even = _mm256_loadu2_m128i(table[c].as_ptr().cast(), table[a].as_ptr().cast());
            let odd = _mm256_loadu2_m128i(table[d].as_ptr().cast(), table[b].as_ptr().cast());
            (
                typed::<F>(self, _mm256_unpacklo_epi64(even, odd)),
                typed::<F>(self, _mm256_unpackhi_epi64(even, odd)),
            )
        }
    }

    #[inline(always)]
    fn load_partial<F: Format>(self, from: &[F]) -> Register<F, Self> {
        // SAFETY: `self` proves AVX2, and the mask keeps the load inside `from`.
        typed::<F>(self, unsafe {
            _mm256_maskload_epi32(from.as_ptr().cast(), covered(self, from))
        })
    }
}
