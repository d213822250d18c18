//! SSE2, which every x86-64 CPU has. It has no FMA, and no shuffle by a variable.

use core::ops::RangeInclusive;

use fearless_simd::Sse2;

use super::isa::Isa;

impl Isa for Sse2 {
    const FUSED: bool = false;
    const REGISTER_TABLE_BYTES: usize = 0;
    const UNROLL: RangeInclusive<usize> = 2..=2;
}
