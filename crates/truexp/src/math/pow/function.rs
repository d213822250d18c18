//! The function, its two tiers, and their fast domain.

use super::accurate::{power, power_in_stages};
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::{Format, power_of_two};
use crate::kernel::{Function, Interval, by_integers};
use crate::lanes::{Lanes, mul_add};
use crate::math::log;
use crate::math::log::reduction::{Split, per_octave};

/// x^y.
pub struct Pow;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact;

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast;

impl Function<2> for Pow {
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>([x, y]: [W; 2], rounding: Rounding) -> Option<W> {
        Some(if W::HAS_VALUE {
            power_in_stages::<F, W>(x, y, rounding)
        } else {
            power::<F, W>(x, y, rounding)
        })
    }

    #[inline(always)]
    fn is_pole<F: Format>([x, _]: [F; 2]) -> bool {
        x.size_bits() == 0
    }

    #[inline(always)]
    fn is_exact<F: Format>(x: [F; 2], result_is_zero: bool) -> bool {
        let bits = |rounding| by_integers::<Self, F, 2>(x, rounding).map(F::pattern);
        if result_is_zero {
            x[0].size_bits() == 0
        } else {
            bits(Rounding::Up) == bits(Rounding::Down)
        }
    }
}

/// Arguments whose result is not exact.
pub const INEXACT: [f64; 2] = [log::special::INEXACT, 0.5];

/// No larger y has a result in range, unless x is 1.
pub const HUGE_Y: f64 = power_of_two(64);

pub const fn fast_domain<F: Format>() -> [Interval<F>; 2] {
    [log::special::fast_domain::<log::E, F>(), Interval::below(HUGE_Y)]
}

/// Where [`rough_exponent`] lies, the result is normal, and in the fast domain of exp.
pub const fn joint_domain<F: Format>() -> Interval<F> {
    Interval::below(if F::WIDTH == 32 { 96.0 } else { 800.0 })
}

/// y · log2 x, or up to 22% less, from the first steps of the kernel itself.
#[inline(always)]
pub fn rough_exponent<F: Format, V: Lanes<F>>([x, y]: [V; 2], start: f64) -> V {
    let Split { e, m, .. } = Split::new::<log::E>(x.into(), start);
    mul_add(m - x.number(1.0), F::nearest(4.0 / 3.0), e * per_octave(F::nearest(1.0))) * y
}

/// Declares all of `Kernel` but its two paths, from where the octave of m starts.
macro_rules! pow_domain {
    ($float:ty, $start:expr) => {
        type Function = super::function::Pow;

        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 2] = super::function::fast_domain();
        const JOINT_DOMAIN: Option<$crate::kernel::Interval<$float>> =
            Some(super::function::joint_domain());
        const PADDING: [f64; 2] = super::function::INEXACT;
        const HANDLES_NAN: bool = true;

        #[inline(always)]
        fn joint<V: Lanes<$float>>(x: [V; 2]) -> V {
            super::function::rough_exponent(x, $start)
        }
    };
}
pub(super) use pow_domain;
