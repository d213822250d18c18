//! A logarithm rounded toward zero, from which the other directions follow by one step.
//!
//! A result that is a float, or very near one, fails the test. The special cases know the common ones.

use super::exact::{Exact, double, single};
use super::functions::Logarithm;
use super::reduction::{Argument, Split, per_octave};
use super::special::{INEXACT, Sorted};
use super::widened;
use crate::arith::ziv::{self, Enclosure, Estimate};
use crate::format::{Format, power_of_two};
use crate::kernel::{Directed, Interval};
use crate::lanes::Lanes;
use crate::math::exp::exact::keeps_its_width;

#[inline(always)]
fn truncate<F: Format, V: Lanes<F>>(
    Enclosure { y, weight, factor }: Enclosure<F, V>,
) -> Estimate<F, V> {
    // The bound is of the error together with one more rounding, which is smaller.
    ziv::toward_zero(y, weight * (factor + factor))
}

#[inline(always)]
fn truncate_single<L: Logarithm, V: Lanes<f32>>(x: Argument<V>) -> Estimate<f32, V> {
    if const { keeps_its_width::<V>() } {
        truncate(single::<L, V>(x))
    } else {
        ziv::narrow_toward_zero(widened::logarithm::<L, V>(x), widened::ULPS)
    }
}

#[inline(always)]
fn truncate_double<L: Logarithm, V: Lanes<f64>>(x: Argument<V>) -> Estimate<f64, V> {
    truncate(double::<L, V>(x))
}

/// The lanes that are no corner, and the truncated results of the others. Those are x = 1, for base 2
/// every power of two, and for log1p a tiny x, whose result is a little less than x.
#[inline(always)]
fn corners<L: Logarithm, F: Format, V: Lanes<F>>(argument: Argument<V>) -> (V::Mask, V) {
    let (x, zero) = (argument.x, argument.x.splat_bits(0));
    if const { L::ADDS_ONE } {
        let tiny = x.number(const { power_of_two(-(F::FRACTION_BITS as i32) - 1) });
        return (tiny.lt_bits(x.abs()), x.sub_bits(x.splat_bits(1).keep(zero.lt_bits(x))));
    }
    let Split { e, m, .. } = Split::new::<L>(argument, 1.0);
    let excess = if const { L::IS_BINARY } { m } else { m + e.abs() };
    (x.number(1.0).lt_bits(excess), e * per_octave(F::nearest(1.0)))
}

macro_rules! directed {
    ($float:ty, $truncate:ident) => {
        impl<L: Logarithm> Directed<$float> for Exact<L> {
            const INEXACT_PADDING: [f64; 1] = [INEXACT];

            #[inline(always)]
            fn truncated<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                $truncate::<L, V>(Argument::from(x).sifted::<L, $float>())
            }

            #[inline(always)]
            fn truncated_special_cases<V: Lanes<$float>>(
                self,
                [x]: [V; 1],
            ) -> (Estimate<$float, V>, V::Mask) {
                let input = Sorted::new::<L>(x);
                let (is_ordinary, corner) = corners::<L, $float, V>(input.argument);
                let avoided = V::select(is_ordinary, input.argument.x, x.number(INEXACT));
                let y = $truncate::<L, V>(Argument { x: avoided, ..input.argument });
                let finite = V::select(is_ordinary, y.value(), corner);
                let is_inexact = if const { L::ADDS_ONE } {
                    const { Interval::tiny(f64::INFINITY) }.lanes_inside(x)
                } else {
                    is_ordinary
                };
                let y = y.with_value(input.or_not_finite::<L>(finite));
                (y, V::both(input.is_finite, is_inexact))
            }
        }
    };
}

directed!(f32, truncate_single);
directed!(f64, truncate_double);
