//! 1 / (1 + e^-x), which never falls. The sweep shows that for f32. For f64, each step keeps the order
//! of its inputs.
//!
//! | | Bound | Worst input |
//! |---|---|---|
//! | f32 | 2.739 ulp, swept | -16.639957 |
//! | f64 | 2.95 ulp, as `docs/accuracy.md` derives | |

use super::exp::base::Base;
use super::exp::fast::FastTable;
use super::exp::special::{Clamped, exponential_domain};
use super::exp::{self, E};
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::{Function, Kernel};
use crate::lanes::Lanes;

/// Within 3 ulp, and monotonic.
#[derive(Clone, Copy, Default)]
pub struct Fused;

impl Function for Fused {}

/// Where e^x is the result. For f32, e^-x could overflow there. For f64, e^x is within an ulp there, and
/// elsewhere 1 + e^-x is exact unless it carries.
#[inline(always)]
fn is_in_tail<F: Format, V: Lanes<F>>(x: V) -> V::Mask {
    x.lt(x.number(if F::WIDTH == 32 { -<E as Base<f32>>::CONSTANTS.fast_below } else { -36.7 }))
}

/// −x, and for f64 rounded to a multiple of ε. From one of those to the next, e^-x moves by more than
/// the error of `fast` exp can undo.
#[inline(always)]
fn negated<F: Format, V: Lanes<F>>(x: V) -> V {
    if const { F::WIDTH == 32 } {
        return -x;
    }
    let one = x.number(1.0);
    let shifter = x.sign_bit().add_bits(one).keep(x.abs().lt(one));
    shifter - (x + shifter)
}

impl<F: FastTable> Kernel<F> for Fused
where
    E: Base<F>,
{
    type Function = Self;

    exponential_domain!(
        F,
        below: E::CONSTANTS.fast_below,
        from: E::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let (exp, one) = (exp::Fast::<E>::default(), x.number(1.0));
        if const { F::WIDTH == 32 } {
            return Estimate::certain(one / (one + exp.fast_path([negated(x)]).value()));
        }
        let is_in_tail = is_in_tail(x);
        let e = exp.fast_path([V::select(is_in_tail, x, negated(x))]).value();
        Estimate::certain(V::select(is_in_tail, e, one / (one + e)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let x = if const { V::MAY_TRAP } { Clamped::new(x, E::CONSTANTS.thresholds).x } else { x };
        let (is_in_tail, one) = (is_in_tail(x), x.number(1.0));
        let argument = V::select(is_in_tail, x, negated(x));
        let e = exp::Fast::<E>::default().special_cases([argument]).value();
        // A subnormal e must stay out of the arithmetic, and adds nothing to 1. A NaN stays.
        let is_negligible = e.abs().lt_bits(e.splat_bits(F::LEAST_NORMAL));
        let sum = one + V::select(is_negligible, e.splat_bits(0), e);
        Estimate::certain(V::select(is_in_tail, e, one / sum))
    }
}
