//! Estrin's scheme, from libcruft, by Robson.

use core::f32::consts::FRAC_PI_4;

use truexp::internal::edges::unless_tiny;
use truexp::internal::{Lanes, exp, fma, sin};

use crate::method::{Guarded, Method, nearest};
use crate::tables::WHOLE_F32;

truexp::forms!(@[] f32, "e^x on [-87, 88], within a relative 1.5e-6. The original's two faults, which \
    cost it 6%, are repaired: it splits x at its floor, and takes e^⌊x⌋ from a table.",
    exp, exp_slice, exp_in_place, Guarded<Exp>);
truexp::forms!(@[] f32, "sin x on [-π/4, π/4], within a relative 1.4e-7.", sin, sin_slice, sin_in_place, Guarded<Sin>);

#[doc(hidden)]
pub struct Exp;
#[doc(hidden)]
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
    const USUAL: f32 = 87.0;
    const HEEDS_SUBNORMALS: bool = true;
    type Exact = exp::Exact;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const EDGES: bool>(x: V) -> V {
        // Flush-to-zero would hide that the floor of a negative subnormal is −1.
        let is_hidden = x.sub_bits(x.splat_bits(1)).lt_bits(x.splat(-f32::MIN_POSITIVE));
        let x = if EDGES { V::select(is_hidden, x.splat(-f32::MIN_POSITIVE), x) } else { x };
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
    const USUAL: f32 = 0.78125;
    const HEEDS_SUBNORMALS: bool = true;
    type Exact = sin::Exact;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const EDGES: bool>(x: V) -> V {
        let factor = cubic(x * x, [0x3f80_0000, 0xbe2a_aaa3, 0x3c08_83bd, 0xb94c_aa74]);
        if !EDGES {
            return x * factor;
        }
        // A compiler would turn the choice of x or x·factor into one product, which can flush.
        unless_tiny(x, (x.abs() * factor).add_bits(x.sub_bits(x.abs())))
    }
}
