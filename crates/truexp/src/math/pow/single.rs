//! f32, by way of f64: 2^w, with w = y · (e + log2 m) and log2 m = s · P(s²) for s = (m − 1) / (m + 1).
//!
//! `math/pow/exponent.g` and `power.g` prove a relative 2^-37.4 for the exact tier's f64, and 2^-27.6 for that of `fast`,
//! which makes 0.58 ulp. A scalar of the exact tier reads the tables of log and exp: `scalar_log.g` and `scalar_power.g`.

use super::constants::polynomials::*;
use super::function::{Exact, Fast, INEXACT, pow_domain};
use super::special::{Sorted, unless_near_overflow};
use crate::arith::poly::{contractible, horner};
use crate::arith::shifter;
use crate::arith::ziv::{self, Estimate};
use crate::format::power_of_two;
use crate::kernel::{Directed, Kernel};
use crate::lanes::{Lanes, fma, mul_add};
use crate::math::exp::reduction::Exponent;
use crate::math::log::functions::Logarithm;
use crate::math::log::reduction::{Argument, Split, per_octave};
use crate::math::{exp, log};

const START: f64 = log::Two::BASE.start;

/// How far, in its own ulps, the exact tier's f64 may lie from the true value.
pub const ULPS: u64 = 3 << 14;

/// w, from e, m and y. `FAST` has the same bits on every machine.
#[inline(always)]
pub fn exponent<const FAST: bool, V: Lanes<f64>>([e, m, y]: [V; 3]) -> V {
    let s = (m - 1.0) / (m + 1.0);
    y * if const { FAST } {
        fma(s, horner(s * s, &LOG2_FAST), e)
    } else {
        mul_add(s, horner(contractible(s * s), &LOG2_EXACT).0, e)
    }
}

/// The whole n nearest to w, and 2^(w − n).
#[inline(always)]
pub fn octave_and_rest<const FAST: bool, V: Lanes<f64>>(w: V) -> (Exponent<f64, V>, V) {
    let n = Exponent::from_shifted(w + const { shifter::<f64>(0) }, const { shifter::<f64>(0) }, 0);
    let f = w - n.n;
    (n, if const { FAST } { horner(f, &EXP2_FAST) } else { horner(contractible(f), &EXP2_EXACT).0 })
}

#[inline(always)]
fn half<const FAST: bool, const CLAMPED: bool, V: Lanes<f64>>(parts: [V; 3]) -> V {
    let mut w = exponent::<FAST, V>(parts);
    if const { CLAMPED } {
        // These are out of range, and their results are no floats.
        w = w.min_unsigned(w.number(-152.5)).min_bits(w.number(128.5));
    }
    let (n, p) = octave_and_rest::<FAST, V>(w);
    n.scale(p)
}

/// x^y from ln x, by exp's table.
#[inline(always)]
pub fn from_natural<V: Lanes<f64>>(ln: V, y: V) -> V {
    let y = y * core::f64::consts::LOG2_E;
    let n = Exponent::held_by::<256>(mul_add(y, ln, const { shifter::<f64>(8) }));
    exp::widened::by_table(n, mul_add(y, ln, -n.n), &EXP2_STEP)
}

/// x^y in f64, where the result is normal.
#[inline(always)]
fn accurately<V: Lanes<f32>>(x: V, y: V) -> [V::Wide; 2] {
    if const { V::IS_SCALAR && !V::IN_LOOP } {
        let reduced = log::widened::reduce::<log::E, _>(x.widen()[0].into());
        return [from_natural(log::widened::natural::<true, _>(reduced), y.widen()[0]); 2];
    }
    widened::<false, false, V>(x.into(), y)
}

/// x^y in f64, with no table.
#[inline(always)]
fn widened<const FAST: bool, const CLAMPED: bool, V: Lanes<f32>>(
    x: Argument<V>,
    y: V,
) -> [V::Wide; 2] {
    let Split { e, m, .. } = Split::new::<log::E>(x, START);
    let (e, m, y) = ((e * per_octave(1.0_f32)).widen(), m.widen(), y.widen());
    let low = half::<FAST, CLAMPED, _>([e[0], m[0], y[0]]);
    [low, if const { V::IS_SCALAR } { low } else { half::<FAST, CLAMPED, _>([e[1], m[1], y[1]]) }]
}

/// The same for any arguments, plus a floor, and that floor: the least normal number where the result is
/// subnormal. Beside it, such a result keeps its bits, and is not flushed.
#[inline(always)]
fn raised<const FAST: bool, V: Lanes<f32>>(input: Sorted<f32, V>) -> ([V::Wide; 2], V) {
    #[inline(always)]
    fn floor<V: Lanes<f64>>(y: V) -> V {
        let least_normal = y.number(const { power_of_two(-126) });
        least_normal.keep(y.lt_bits(least_normal))
    }
    let y = widened::<FAST, true, V>(input.x, input.y);
    let floors = [floor(y[0]), floor(y[1])];
    ([y[0] + floors[0], y[1] + floors[1]], V::narrow(floors))
}

impl Kernel<f32, 2> for Exact {
    pow_domain!(f32, START);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x, y]: [V; 2]) -> Estimate<f32, V> {
        ziv::narrow(accurately(x, y), ULPS)
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, x: [V; 2]) -> Estimate<f32, V> {
        let input = Sorted::new(x);
        let (y, floor) = raised::<false, V>(input);
        let y = ziv::narrow::<V>(y, ULPS);
        input.finish(y.with_value(y.value().sub_bits(floor)))
    }
}

impl Directed<f32, 2> for Exact {
    const INEXACT_PADDING: [f64; 2] = INEXACT;

    #[inline(always)]
    fn truncated<V: Lanes<f32>>(self, [x, y]: [V; 2]) -> Estimate<f32, V> {
        ziv::narrow_toward_zero(accurately(x, y), ULPS)
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f32>>(self, x: [V; 2]) -> (Estimate<f32, V>, V::Mask) {
        let input = Sorted::new(x);
        let (y, floor) = raised::<false, V>(input);
        let y = ziv::narrow_toward_zero::<V>(y, ULPS);
        let size = y.value().sub_bits(floor).min_bits(floor.splat(f32::MAX));
        (input.finish(y.with_value(size)), input.is_ordinary)
    }
}

impl Kernel<f32, 2> for Fast {
    pow_domain!(f32, START);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x, y]: [V; 2]) -> Estimate<f32, V> {
        Estimate::certain(V::narrow(widened::<true, false, V>(x.into(), y)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, x: [V; 2]) -> Estimate<f32, V> {
        let input = Sorted::new(x);
        let (y, floor) = raised::<true, V>(input);
        // At half the size, a result past the threshold keeps its distance from it.
        let halved = V::narrow([y[0] * 0.5, y[1] * 0.5]);
        let octave = floor.splat(f32::MIN_POSITIVE);
        let size =
            V::select(floor.number(1.0).lt_bits(halved), halved.add_bits(octave), V::narrow(y));
        input.finish(unless_near_overflow(size.sub_bits(floor)))
    }
}
