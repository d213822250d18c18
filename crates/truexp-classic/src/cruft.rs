//! Estrin's scheme, from libcruft, by Robson.

use core::f32::consts::FRAC_PI_4;

use truexp::internal::tiny::unless_tiny;
use truexp::internal::{Bound, Lanes, fma};
use truexp::math::exp::{E, Exact};
use truexp::math::trig;

use crate::method::{Method, nearest, publish};
use crate::tables::WHOLE_F32;

publish!(Exp, f32, exp exp_slice exp_in_place, EXP_BOUND = Relative(1.5e-6), "e^x on [-87, 88]",
    ". The original's two faults, which cost it 6%, are repaired: it splits x at its floor, and takes \
    e^⌊x⌋ from a table");
publish!(Sin, f32, sin sin_slice sin_in_place, SIN_BOUND = Relative(1.4e-7), "sin x on [-π/4, π/4]");

#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exp;
#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Sin;

/// A cubic, from its coefficients' bits. Unlike `truexp::poly::estrin`, its last step is unfused.
#[inline(always)]
fn cubic<V: Lanes<f32>>(u: V, bits: [u32; 4]) -> V {
    let [a, b, c, d] = bits.map(f32::from_bits);
    fma(u, b, a) + fma(u, d, c) * (u * u)
}

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["cruft", "exp"];
    const RANGE: [f32; 2] = [-87.0, 88.0];
    const BOUND: Bound = EXP_BOUND;
    const FAST_BELOW: f64 = 87.0;
    const HEEDS_SUBNORMALS: bool = true;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        // Flush-to-zero would hide that the floor of a negative subnormal is −1.
        let is_hidden = x.sub_bits(x.splat_bits(1)).lt_bits(x.splat(-f32::MIN_POSITIVE));
        let x = if ANYWHERE { V::select(is_hidden, x.splat(-f32::MIN_POSITIVE), x) } else { x };
        let whole = nearest(x).n;
        let n = whole - x.splat(1.0).keep(x.lt(whole));
        let f = x - n;
        let tail = cubic(f, [0x3eff_dfa1, 0x3e2c_952f, 0x3d17_5956, 0x3c55_9b46]);
        nearest(n).z.lookup(&WHOLE_F32) * ((f + 1.0) + (f * f) * tail)
    }
}

impl Method<f32> for Sin {
    const NAME: [&str; 2] = ["cruft", "sin"];
    const RANGE: [f32; 2] = [-FRAC_PI_4, FRAC_PI_4];
    const BOUND: Bound = SIN_BOUND;
    const FAST_BELOW: f64 = 0.78125;
    const HEEDS_SUBNORMALS: bool = true;
    type Exact = trig::Exact<trig::Sine>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        let factor = cubic(x * x, [0x3f80_0000, 0xbe2a_aaa3, 0x3c08_83bd, 0xb94c_aa74]);
        if !ANYWHERE {
            return x * factor;
        }
        // A compiler would turn the choice of x or x·factor into one product, which can flush.
        unless_tiny(x, (x.abs() * factor).add_bits(x.sub_bits(x.abs())))
    }
}
