//! WebAssembly's simd128. It has no FMA.

use core::ops::RangeInclusive;

use fearless_simd::{WasmSimd128, prelude::*};

use super::isa::{Isa, Register, byte_offsets, load_each};
use crate::format::Format;

impl Isa for WasmSimd128 {
    const FUSED: bool = false;
    const REGISTER_TABLE_BYTES: usize = 16;
    const UNROLL: RangeInclusive<usize> = 2..=2;

    #[inline(always)]
    fn lookup<F: Format, const N: usize>(
        self,
        table: &[F; N],
        index: Register<F, Self>,
    ) -> Register<F, Self> {
        match (F::WIDTH, N) {
            (32, 4) => F::Register::from_slice(self, table)
                .swizzle_dyn(byte_offsets::<Self>(index.bitcast(), N)),
            _ => load_each(self, table, index),
        }
    }
}
