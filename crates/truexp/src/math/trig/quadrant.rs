//! From the sine and the cosine of a remainder to the function, by the quarter turns that were taken off.

use super::functions::Wave;
use crate::format::Format;
use crate::lanes::Lanes;

/// The quarter turns of a sine, from those of a function. Both are counted in the low bits.
#[inline(always)]
pub fn quadrant<G: Wave, F: Format, V: Lanes<F>>(z: V) -> V {
    if const { G::IS_COSINE } { z.add_bits(z.splat_bits(1)) } else { z }
}

/// y, with its sign changed in the second half turn.
#[inline(always)]
pub fn signed<F: Format, V: Lanes<F>>(quadrant: V, y: V) -> V {
    y.add_bits(quadrant.shl_bits(F::WIDTH - 2).sign_bit())
}

/// The function, from both of the remainder.
#[inline(always)]
pub fn in_quadrant<G: Wave, F: Format, V: Lanes<F>>(z: V, sine: V, cosine: V) -> V {
    let (if_even, if_odd) = if const { G::IS_COSINE } { (cosine, sine) } else { (sine, cosine) };
    signed(quadrant::<G, F, V>(z), z.by_parity(if_even, if_odd))
}
