//! The gate Φ, the normal distribution: x · Φ(x) = max(x, 0) − t · Φ(−t), with t = |x|.

use super::constants::gelu::{GELU, ROOT_HALF};
use super::kernel::Gated;
use crate::arith::double_word::two_product;
use crate::arith::eighths::{Beside, Eighths};
use crate::arith::scaling::Lift;
use crate::format::Format;
use crate::lanes::{Lanes, fma};
use crate::math::erf::pieces::{OF_LOG_ERFC, log_erfc, reduce_for_erfc};
use crate::math::exp::of_sum;

/// x · Φ(x).
#[derive(Clone, Copy, Default)]
pub struct Gelu;

/// Φ(−t) = e^(−t²/2) · R(t), where R is nearly constant on a piece. Only one step to Φ rounds much.
impl Gated<f32> for Gelu {
    const BELOW: f64 = 10.0;
    const VANISHING: f64 = -14.5;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>>(x: V, lift: Option<Lift<V>>) -> V {
        static PIECES: Eighths = Eighths::new(GELU);
        let t = x.abs();
        let index = ((t + 1.0) * (t + 1.0)).shr_bits(f32::FRACTION_BITS);
        let Beside { value, r, p: q } = PIECES.at(t, index);
        let (n, p) = of_sum::factors(two_product(x * -0.5, x));
        let entry = of_sum::scaled_entry(n, lift.map(|lift| lift.field));
        let rest = fma(fma(r, q, value), p, r * q);
        fma(-t, fma(entry, value, entry * rest), x.max(x.splat(0.0)))
    }
}

/// Φ(−t) = e^w / 2, where w = ln erfc(t/√2).
impl Gated<f64> for Gelu {
    const BELOW: f64 = 37.0;
    const VANISHING: f64 = -38.625;

    #[inline(always)]
    fn evaluate<V: Lanes<f64>>(x: V, lift: Option<Lift<V>>) -> V {
        let t = x.abs();
        let z = two_product(t, t.splat(ROOT_HALF[0]));
        let (index, r) = reduce_for_erfc(z.hi);
        let mut piece = index.lookup_row(&OF_LOG_ERFC.0);
        // What z lost goes into the value's low part, times the slope at r.
        let [_, low, slope, _] = &mut piece[0];
        *low = fma(fma(t, ROOT_HALF[1], z.lo), fma(r, -2.0, *slope), *low);
        let (n, p) = of_sum::factors(log_erfc::<true, V>(piece, r).y);
        let entry = of_sum::scaled_entry(n, lift.map(|lift| lift.field));
        fma(t * -0.5, fma(entry, p, entry), x.max(x.splat(0.0)))
    }
}
