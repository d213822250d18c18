//! Compensated f32 with no FMA, from Jungfraujoch at the Paul Scherrer Institute.

use truexp::internal::double_word::{DoubleWord, fast_two_sum, two_sum};
use truexp::internal::{Bound, Lanes};
use truexp::math::exp::base::Base;
use truexp::math::exp::special::Clamped;
use truexp::math::exp::{E, Exact};

use crate::method::{Method, nearest, publish, unfused};

publish!(Exp, f32, exp exp_slice exp_in_place, BOUND = Ulps(0.755), "e^x on [-104, 88]",
    ", and 0.531 where the result is normal");

#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exp;

/// r², as the rounded product and its error (Dekker, with Veltkamp's split).
#[inline(always)]
fn exact_square<V: Lanes<f32>>(r: V) -> (V, V) {
    let spread = r * 4097.0;
    let high = spread - (spread - r);
    let (low, square) = (r - high, r * r);
    (square, ((high * high - square) + (high + high) * low) + low * low)
}

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["bragg", "exp"];
    const RANGE: [f32; 2] = [-104.0, 88.0];
    const BOUND: Bound = BOUND;
    const FAST_BELOW: f64 = 87.0;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        const LN_2: [f32; 3] = [0.693145751953125, 1.4286197256296873e-6, -1.2905320041778356e-11];
        const H: [f32; 5] = [
            0.1666666567325592,
            0.04166644066572189,
            0.008333569392561913,
            0.0013937620678916574,
            0.0001974606711883098,
        ];
        let n = nearest(x * 1.44269504);
        let k = n.n;
        let DoubleWord { hi: r, lo: e } = two_sum(x - k * LN_2[0], k * -LN_2[1]);
        let rho = e - k * LN_2[2];
        let (z, zeta) = exact_square(r);
        let c = zeta * 0.5 + ((rho + rho * r) + (z * r) * unfused(r, &H));
        let DoubleWord { hi: s, lo: sigma } = two_sum(r, z * 0.5);
        let DoubleWord { hi: t, lo: tau } = fast_two_sum(s.splat(1.0), s);
        let y = t + (tau + (sigma + c));
        if ANYWHERE {
            Clamped::new(x, <E as Base<f32>>::CONSTANTS.thresholds).scale(y, n)
        } else {
            n.scale(y)
        }
    }
}
