//! FMA where the CPU has none.

use core::hint::cold_path;

use super::traits::Stored;
use crate::format::Format;

/// `a · b + c`, rounded once. `in_full` does that for any operands. It is dozens of instructions, which
/// inlined would be most of a build, so it is a call, and f32 mostly does without it.
#[inline(always)]
pub fn emulated_fma<F: Format, V: Stored<F>>(
    [a, b, c]: [V; 3],
    in_full: impl FnOnce(V, V, V) -> V,
) -> V {
    if const { F::WIDTH == 32 } {
        // The product is exact in f64. Rounding the sum twice can only err at a tie.
        let (x, y, z) = (a.widen(), b.widen(), c.widen());
        let sum = [x[0] * y[0] + z[0], x[1] * y[1] + z[1]];
        let (result, dropped) = (V::narrow(sum), V::narrow_bits(sum).shl_bits(3));
        let is_no_tie = a.splat_bits(F::SIGN).lt_bits(dropped);
        if V::all(V::both(is_no_tie, a.splat_bits(F::LEAST_NORMAL).lt_bits(result.abs()))) {
            return result;
        }
        cold_path();
    }
    in_full(a, b, c)
}
