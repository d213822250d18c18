//! The `approx` tier: e · log_b 2 + f · P(f), over a whole octave.
//!
//! The sweep gives a relative 3.7e-7 at worst.

use super::functions::Logarithm;
use super::reduction::{Argument, Split, per_octave};
use super::special::logarithm_kernel;
use crate::arith::poly::horner;
use crate::arith::ziv::Estimate;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<L>(L);

#[inline(always)]
fn evaluate<L: Logarithm, V: Lanes<f32>>(argument: Argument<V>) -> Estimate<f32, V> {
    let ((e, f), [octave_hi, octave_lo]) =
        (Split::around_one::<L>(argument, L::BASE.start), L::BASE.octave);
    let p = horner(f, &L::BASE.approx);
    let y = if const { L::IS_NATURAL || L::IS_BINARY } {
        fma(p, f, e * per_octave(octave_hi))
    } else {
        // The second part makes the logarithms of powers of ten whole.
        fma(e, per_octave(octave_hi), fma(p, f, e * per_octave(octave_lo)))
    };
    Estimate::certain(y)
}

impl<L: Logarithm> Kernel<f32> for Approx<L> {
    logarithm_kernel!(L, f32, evaluate::<L, V>);
}
