//! e^(−x²/2): `fast` exp, with the rounding error of its argument carried into the reduction.
//!
//! | | Bound | Worst input |
//! |---|---|---|
//! | f32 | 0.917 ulp, swept | 13.218811 |
//! | f64 | 0.95 ulp, and 0.98 if subnormal: `math/exp/fast.g` | |

use super::exp::E;
use super::exp::base::Base;
use super::exp::fast::{FastTable, reconstruct_anywhere};
use super::exp::of_sum;
use super::exp::special::Clamped;
use crate::arith::double_word::{DoubleWord, two_product};
use crate::arith::ziv::Estimate;
use crate::format::power_of_two;
use crate::kernel::{Function, Interval, Kernel};
use crate::lanes::Lanes;

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fused;

impl Function for Fused {}

impl<F: FastTable> Kernel<F> for Fused
where
    E: Base<F>,
{
    type Function = Self;

    /// x²/2 is within exp's fast domain.
    const FAST_DOMAIN: [Interval<F>; 1] =
        [Interval::below(if F::WIDTH == 32 { 13.125 } else { 36.0 })];
    const PADDING: [f64; 1] = [0.0];
    const CARRIES_NAN: bool = true;
    /// The square is then still clear of exp's tiny arguments.
    const TINY: f64 = power_of_two(if F::WIDTH == 32 { -34 } else { -99 });

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        Estimate::certain(of_sum::fast(two_product(x * F::nearest(-0.5), x)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        // Beyond this the result is zero, and the square could overflow.
        let far = x.number(40.0);
        let x = if const { V::MAY_TRAP } { V::select(x.abs().lt(far), x, far) } else { x };
        let DoubleWord { hi, lo } = two_product(x * F::nearest(-0.5), x);
        let input = Clamped::new(hi, E::CONSTANTS.thresholds);
        let (n, p) = of_sum::factors(DoubleWord { hi: input.x, lo: lo.keep(input.x.le(hi)) });
        Estimate::certain(reconstruct_anywhere(input, n, p))
    }
}
