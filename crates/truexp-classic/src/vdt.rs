//! VDT's exponentials, which are Geant4's `G4Exp`, by Piparo, Hauth and Innocente after Moshier's
//! Cephes.

use core::f64::consts::LOG2_E;

use truexp::internal::{Bound, Format, Lanes};
use truexp::math::exp::reduction::Exponent;
use truexp::math::exp::{E, Exact};

use crate::method::{Method, nearest, publish, unfused};

publish!(Exp, f32, exp_f32 exp_f32_slice exp_f32_in_place, SINGLE_BOUND = Ulps(1.29), "e^x on [-87, 88]");
publish!(Exp, f64, exp_f64 exp_f64_slice exp_f64_in_place, DOUBLE_BOUND = Ulps(2.0),
    "e^x on [-708, 708]", " on every input that was sampled");

#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exp;

/// k and r. Where x·log2 e + ½ is a negative integer, k is one below its floor, as published.
#[inline(always)]
fn reduce<F: Format, V: Lanes<F>>(x: V, [a, b]: [F; 2]) -> (Exponent<F, V>, V) {
    let v = x * F::nearest(LOG2_E) + F::nearest(0.5);
    let k = v.trunc() - x.splat(F::from(1u8)).keep(v.lt(x.splat_bits(0)));
    let mut exponent = nearest(k);
    exponent.n = k;
    (exponent, (x - k * a) - k * b)
}

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["vdt", "exp"];
    const RANGE: [f32; 2] = [-87.0, 88.0];
    const BOUND: Bound = SINGLE_BOUND;
    const FAST_BELOW: f64 = 87.0;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        const H: [f32; 6] = [
            5.0000001201e-1,
            1.6666665459e-1,
            4.1665795894e-2,
            8.3334519073e-3,
            1.3981999507e-3,
            1.9875691500e-4,
        ];
        let (exponent, r) = reduce(x, [0.693359375, -2.12194440e-4]);
        exponent.scale(unfused(r, &H) * (r * r) + (r + 1.0))
    }
}

impl Method<f64> for Exp {
    const NAME: [&str; 2] = ["vdt", "exp"];
    const RANGE: [f64; 2] = [-708.0, 708.0];
    const BOUND: Bound = DOUBLE_BOUND;
    const FAST_BELOW: f64 = 704.0;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f64>, const ANYWHERE: bool>(x: V) -> V {
        const P: [f64; 3] =
            [9.99999999999999999910e-1, 3.02994407707441961300e-2, 1.26177193074810590878e-4];
        const Q: [f64; 4] = [
            2.00000000000000000009,
            2.27265548208155028766e-1,
            2.52448340349684104192e-3,
            3.00198505138664455042e-6,
        ];
        let (exponent, r) = reduce(x, [6.93145751953125e-1, 1.42860682030941723212e-6]);
        let (p, q) = (r * unfused(r * r, &P), unfused(r * r, &Q));
        exponent.scale((p / (q - p)) * 2.0 + 1.0)
    }
}
