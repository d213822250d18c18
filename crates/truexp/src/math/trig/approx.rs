//! The `approx` tier: one polynomial on a half turn.

use super::constants::polynomials::P_APPROX;
use super::constants::reduction::{HALF_PI_F32, TWO_OVER_PI};
use super::functions::{Cosine, Sine, Wave};
use super::reduction::{Fold, LARGE, addend, nearest_zero};
use super::special::{or_exact, tamed, wave_domain};
use crate::arith::poly::horner;
use crate::arith::tiny::{POWERLESS, for_powers};
use crate::arith::ziv::Estimate;
use crate::kernel::{Kernel, Paired};
use crate::lanes::{Lanes, fma};

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<G>(G);

/// What the function's nearest zero leaves of x, and a sign bit if it falls there.
#[inline(always)]
fn reduce<G: Wave, V: Lanes<f32>>(x: V) -> (V, V) {
    let (n, sign) =
        nearest_zero::<G, f32, V>(fma(x, (TWO_OVER_PI / 2.0) as f32, addend::<G, f32>()));
    let [p1, p2, p3] = HALF_PI_F32;
    (fma(n, -2.0 * p3, fma(n, -2.0 * p2, fma(n, -2.0 * p1, x))), sign)
}

#[inline(always)]
fn evaluate<G: Wave, V: Lanes<f32>>(x: V, (r, sign): (V, V)) -> V {
    let base = if const { G::IS_COSINE } { r } else { for_powers(x, r) };
    r.add_bits(sign) * horner(base * base, &P_APPROX)
}

impl<G: Wave> Kernel<f32> for Approx<G> {
    wave_domain!(G, f32, below: LARGE);
    const TINY: f64 = POWERLESS;

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        Estimate::certain(evaluate::<G, V>(x, reduce::<G, V>(x)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let fold = Fold::new(tamed(x));
        let (r, sign) = reduce::<G, V>(fold.x);
        let r = fold.mend(r);
        or_exact::<G, _, V>(
            x,
            Estimate::tested(evaluate::<G, V>(x, (r, sign)), fold.is_clear(r, 0.5)),
        )
    }
}

impl Paired<f32, Approx<Cosine>> for Approx<Sine> {
    #[inline(always)]
    fn fast_paths<V: Lanes<f32>>(self, x: V, _: Option<&V>) -> [Estimate<f32, V>; 2] {
        [self.fast_path([x]), Approx(Cosine).fast_path([x])]
    }
}
