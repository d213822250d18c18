//! Compensated f32 with no FMA, from Jungfraujoch at the Paul Scherrer Institute.

use truexp::internal::edges::Input;
use truexp::internal::power::Base;
use truexp::internal::{Lanes, exp, two_sum};

use crate::method::{Guarded, Method, nearest, unfused};

truexp::forms!(@[] f32, "e^x on [-104, 88], within 0.531 ulp, or 0.755 for subnormal results.",
    exp, exp_slice, exp_in_place, Guarded<Exp>);

#[doc(hidden)]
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
    const USUAL: f32 = 87.0;
    type Exact = exp::Exact;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const EDGES: bool>(x: V) -> V {
        const LN_2: [f32; 3] = [0.693145751953125, 1.4286197256296873e-6, -1.2905320041778356e-11];
        const H: [f32; 5] = [
            0.1666666567325592,
            0.04166644066572189,
            0.008333569392561913,
            0.0013937620678916574,
            0.0001974606711883098,
        ];
        let step = nearest(x * 1.44269504);
        let k = step.n;
        let (r, e) = two_sum(x - k * LN_2[0], k * -LN_2[1]);
        let rho = e - k * LN_2[2];
        let (z, zeta) = exact_square(r);
        let c = zeta * 0.5 + ((rho + rho * r) + (z * r) * unfused(r, &H));
        let (s, sigma) = two_sum(r, z * 0.5);
        let t = s + 1.0;
        let tau = s - (t - 1.0);
        let y = t + (tau + (sigma + c));
        if EDGES {
            Input::<_, V, true>::new(x, &exp::E::SINGLE.limits).scale(y, step)
        } else {
            step.scale(y)
        }
    }
}
