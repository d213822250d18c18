//! NEON, on 64-bit Arm.

use fearless_simd::{Neon, prelude::*};

use super::isa::{Isa, Register, byte_offsets, load_each};
use crate::format::Format;

impl Isa for Neon {
    const FUSED: bool = true;
    const CONVERTS_I64: bool = true;
    const REGISTER_TABLE_BYTES: usize = 32;

    #[inline(always)]
    fn lookup<F: Format, const N: usize>(
        self,
        table: &[F; N],
        index: Register<F, Self>,
    ) -> Register<F, Self> {
        let offsets = byte_offsets::<Self>(index.bitcast(), N);
        match (F::WIDTH, N) {
            (32, 4) => F::Register::from_slice(self, table).swizzle_dyn(offsets),
            (32, 8) => F::Register::from_slice(self, &table[..4])
                .concat_swizzle_dyn(F::Register::from_slice(self, &table[4..]), offsets),
            _ => load_each(self, table, index),
        }
    }
}
