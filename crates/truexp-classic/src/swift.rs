//! One quartic, from the SWIFT cosmology code, by Schaller.

use core::f32::consts::{LN_2, LOG2_E};

use truexp::internal::{Bound, Lanes};
use truexp::math::exp::{E, Exact};

use crate::method::{Method, nearest, publish, unfused};

publish!(Exp, f32, exp exp_slice exp_in_place, BOUND = Relative(4.3e-6), "e^x on [-32, 32]");

#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exp;

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["swift", "exp"];
    const RANGE: [f32; 2] = [-32.0, 32.0];
    const BOUND: Bound = BOUND;
    const FAST_BELOW: f64 = 32.0;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        const H: [f32; 5] = [0.999999642, 0.999956906, 0.499999940, 0.168006673, 0.041944388];
        let exponent = nearest(x * LOG2_E);
        exponent.scale(unfused(x - exponent.n * LN_2, &H))
    }
}
