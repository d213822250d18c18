//! Care for arguments so small that arithmetic on them would underflow.

use crate::format::{Format, power_of_two};
use crate::lanes::Lanes;

/// Up to this magnitude, the powers of an f32 no longer count. A compiler may still compute
/// them, and raise underflow, before it drops them.
pub const POWERLESS: f64 = power_of_two(-28);

/// `r`, or zero where x is [`POWERLESS`]. The powers of r would
/// underflow, which takes some CPUs a hundred times as long.
#[inline(always)]
pub fn for_powers<F: Format, V: Lanes<F>>(x: V, r: V) -> V {
    r.keep(x.number(POWERLESS).lt_bits(x.abs()))
}

/// `y`, or x itself where it is so small that a function like sin x is x, and that flush-to-zero
/// could have touched it.
#[inline(always)]
pub fn unless_tiny<F: Format, V: Lanes<F>>(x: V, y: V) -> V {
    V::select(x.abs().lt_bits(x.splat_bits(2 * F::LEAST_NORMAL)), x, y)
}
