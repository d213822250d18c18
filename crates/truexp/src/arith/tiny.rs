//! Care for arguments so small that arithmetic on them would underflow.

use crate::format::{Format, power_of_two};
use crate::lanes::Lanes;

/// `r`, or zero where x is so small that the powers of r no longer count in an f32. Those would
/// underflow, which takes some CPUs a hundred times as long.
#[inline(always)]
pub fn for_powers<F: Format, V: Lanes<F>>(x: V, r: V) -> V {
    r.keep(x.number(const { power_of_two(-28) }).lt_bits(x.abs()))
}

/// `y`, or x itself where it is so small that a function like sin x is x, and that flush-to-zero
/// could have touched it.
#[inline(always)]
pub fn unless_tiny<F: Format, V: Lanes<F>>(x: V, y: V) -> V {
    V::select(x.abs().lt_bits(x.splat_bits(2 * F::LEAST_NORMAL)), x, y)
}
