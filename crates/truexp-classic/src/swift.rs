//! One quartic, from the SWIFT cosmology code, by Schaller.

use core::f32::consts::{LN_2, LOG2_E};

use truexp::internal::{Lanes, exp};

use crate::method::{Guarded, Method, nearest, unfused};

truexp::forms!(@[] f32, "e^x on [-32, 32], within a relative 4.3e-6.", exp, exp_slice, exp_in_place, Guarded<Exp>);

#[doc(hidden)]
pub struct Exp;

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["swift", "exp"];
    const RANGE: [f32; 2] = [-32.0, 32.0];
    const USUAL: f32 = 32.0;
    type Exact = exp::Exact;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const EDGES: bool>(x: V) -> V {
        const H: [f32; 5] = [0.999999642, 0.999956906, 0.499999940, 0.168006673, 0.041944388];
        let step = nearest(x * LOG2_E);
        step.scale(unfused(x - step.n * LN_2, &H))
    }
}
