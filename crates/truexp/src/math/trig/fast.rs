//! The `fast` tier: two polynomials on a quarter turn, of which the quadrant picks one.
//!
//! The sweep checks f32, and `math/trig/fast.g` proves f64.

use super::constants::polynomials::{Q_COS_F32, Q_COS_F64, Q_SIN_F32, Q_SIN_F64};
use super::functions::{Cosine, Sine, Wave};
use super::quadrant::{in_quadrant, quadrant, signed};
use super::reduction::{Fold, HUGE, LARGE, Reduced, reduce};
use super::special::{or_exact, tamed, wave_domain};
use crate::arith::poly::horner;
use crate::arith::tiny::{POWERLESS, for_powers};
use crate::arith::ziv::Estimate;
use crate::format::power_of_two;
use crate::kernel::{Kernel, Paired};
use crate::lanes::{Lanes, fma};

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<G>(G);

#[inline(always)]
fn single<G: Wave, V: Lanes<f32>>(x: V, Reduced { z, r, excess }: Reduced<V>) -> V {
    let base = for_powers(x, r);
    let square = base * base;
    let sine = r - fma(-(square * r), horner(square, &Q_SIN_F32), excess);
    let tail = fma(square * square, horner(square, &Q_COS_F32), r * excess);
    in_quadrant::<G, f32, V>(z, sine, fma(base * -0.5, base, tail) + 1.0)
}

/// For each power, the coefficients of the sine's polynomial and of the cosine's.
const TERMS: [[f64; 2]; 6] = {
    let (mut terms, mut i) = ([[0.0; 2]; 6], 0);
    while i < terms.len() {
        (terms[i], i) = ([Q_SIN_F64[i], Q_COS_F64[i]], i + 1);
    }
    terms
};

/// The sine of the remainder where the last bit of `which` is clear, and the cosine where it is set.
#[inline(always)]
pub fn either<V: Lanes<f64>>(which: V, Reduced { r, excess, .. }: Reduced<V>) -> V {
    let (square, mut sum, mut terms) = (r * r, which.lookup(&TERMS[5]), &TERMS[..5]);
    while let [lower @ .., term] = terms {
        (sum, terms) = (fma(sum, square, which.lookup(term)), lower);
    }
    // The sine is r − this, and the cosine 1 + r · this.
    let rest = fma(r, which.lookup(&[0.0, -0.5]), fma(square * r, sum, excess));
    fma(which.by_parity(r.number(-1.0), r), rest, which.by_parity(r, r.number(1.0)))
}

impl<G: Wave> Kernel<f32> for Fast<G> {
    wave_domain!(G, f32, below: LARGE);
    const TINY: f64 = POWERLESS;

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        Estimate::certain(single::<G, V>(x, reduce(x, 0)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let fold = Fold::new(tamed(x));
        let reduced = fold.mend_both(reduce(fold.x, 0));
        let is_clear = fold.is_clear(reduced.r, const { power_of_two(-8) as f32 });
        or_exact::<G, _, V>(x, Estimate::tested(single::<G, V>(x, reduced), is_clear))
    }
}

impl<G: Wave> Kernel<f64> for Fast<G> {
    wave_domain!(G, f64, below: HUGE);
    const UNROLL: usize = 3;

    #[inline(always)]
    fn fast_path<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        let reduced = reduce(x, 0);
        let quadrant = quadrant::<G, f64, V>(reduced.z);
        Estimate::certain(signed(quadrant, either(quadrant, reduced)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        or_exact::<G, _, V>(x, self.fast_path([tamed(x)]))
    }
}

impl Paired<f32, Fast<Cosine>> for Fast<Sine> {
    /// The compiler merges the steps that they share.
    #[inline(always)]
    fn fast_paths<V: Lanes<f32>>(self, x: V, _: Option<&V>) -> [Estimate<f32, V>; 2] {
        [self.fast_path([x]), Fast(Cosine).fast_path([x])]
    }
}

impl Paired<f64, Fast<Cosine>> for Fast<Sine> {
    #[inline(always)]
    fn fast_paths<V: Lanes<f64>>(self, x: V, _: Option<&V>) -> [Estimate<f64, V>; 2] {
        let reduced = reduce(x, 0);
        let (sine, cosine) = (either(x.splat_bits(0), reduced), either(x.splat_bits(1), reduced));
        [
            Estimate::certain(in_quadrant::<Sine, f64, V>(reduced.z, sine, cosine)),
            Estimate::certain(in_quadrant::<Cosine, f64, V>(reduced.z, sine, cosine)),
        ]
    }
}
