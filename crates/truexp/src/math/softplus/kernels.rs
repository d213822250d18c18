//! The two kernels.

use super::excess::Excess;
use crate::arith::double_word::{DoubleWord, two_sum};
use crate::arith::scaling::Lift;
use crate::arith::tangent::plus_product;
use crate::arith::ziv::Estimate;
use crate::format::{Format, power_of_two};
use crate::kernel::{Function, Interval, Kernel};
use crate::lanes::Lanes;
use crate::math::exp::base::Base;
use crate::math::exp::fast::{FastTable, reduce};
use crate::math::exp::{E, of_sum};

/// ln(1 + e^x).
#[derive(Clone, Copy, Default)]
pub struct Softplus;

/// ln(e^x + e^y).
#[derive(Clone, Copy, Default)]
pub struct LogAddExp;

/// Within 2 ulp of itself or of its excess, whichever is larger.
#[derive(Clone, Copy, Default)]
pub struct Fused<G>(G);

impl Function for Softplus {}

impl Function<2> for LogAddExp {
    /// A zero beside a negative argument comes from cancellation, and is no underflow.
    #[inline(always)]
    fn is_exact<F: Format>(x: [F; 2], result_is_zero: bool) -> bool {
        result_is_zero && x.iter().all(|x| x.size_bits() >= F::LEAST_NORMAL)
    }
}

/// Where a type's numbers change the way that is taken.
struct Limits {
    /// From this gap between the arguments on, the excess is e^-gap.
    powerless: f64,
    /// Below this gap, no part of the excess is subnormal.
    far: f64,
    /// Beside a maximum below this magnitude, a subnormal excess can count.
    small: f64,
    /// A gap at which the excess is negligible beside any other maximum.
    negligible: f64,
    /// A gap at which it is under a quarter of the least subnormal.
    vanishing: f64,
    /// Below this magnitude, no difference overflows.
    huge: f64,
}

const fn limits<F: Format>() -> Limits {
    let huge = power_of_two(F::BIAS as i32 - 1);
    if F::WIDTH == 32 {
        Limits {
            powerless: 19.0,
            far: 40.0,
            small: power_of_two(-60),
            negligible: 64.0,
            vanishing: 106.0,
            huge,
        }
    } else {
        Limits {
            powerless: 42.0,
            far: 496.0,
            small: power_of_two(-800),
            negligible: 640.0,
            vanishing: 747.0,
            huge,
        }
    }
}

/// `max` + ln(1 + e^(`hi` + `lo`)), with the excess times the factor of `lift`.
#[inline(always)]
fn evaluate<F: FastTable, V: Lanes<F>>(max: V, hi: V, lo: Option<V>, lift: Option<Lift<V>>) -> V
where
    E: Base<F>,
{
    let (n, f) = reduce::<E, F, V>(hi, F::SHIFTER);
    // Added here, a low part of zero leaves the bits of softplus.
    let p = F::evaluate::<E, V>(n, if let Some(lo) = lo { f + lo } else { f });
    let t = of_sum::scaled_entry(n, lift.map(|lift| lift.field));
    let e = plus_product(t, t, p);
    let has_powers = hi.lt_bits(hi.number(const { -limits::<F>().powerless }));
    Excess::new(e, e.hi.keep(has_powers)).plus(max)
}

/// −|x − y|, exactly. The high word has its sign bit set.
#[inline(always)]
fn negative_gap<F: Format, V: Lanes<F>>(x: V, y: V) -> DoubleWord<V> {
    let gap = two_sum(x, -y);
    let hi = gap.hi.or_bits(x.splat_bits(F::SIGN));
    DoubleWord { hi, lo: gap.lo.add_bits(hi.sub_bits(gap.hi)) }
}

/// x, or the nearer of ±[`Limits::huge`].
#[inline(always)]
fn bounded<F: Format, V: Lanes<F>>(x: V) -> V {
    let huge = const { limits::<F>().huge };
    x.min_unsigned(x.number(-huge)).min_bits(x.number(huge))
}

/// The result for any numbers, from the greater and their [`negative_gap`].
#[inline(always)]
fn anywhere<F: FastTable, V: Lanes<F>>(max: V, hi: V, lo: Option<V>) -> V
where
    E: Base<F>,
{
    let Limits { far, small, negligible, vanishing, huge, .. } = const { limits::<F>() };
    let (size, sign) = (bounded(max).abs(), max.sign_bit());
    let is_small = size.lt_bits(max.number(small));
    let lift = Lift::only_in(V::both(is_small, max.number(-far).lt_bits(hi)), max);
    let clamped =
        hi.min_unsigned(V::select(is_small, max.number(-vanishing), max.number(-negligible)));
    let lo = lo.map(
        #[inline(always)]
        |lo| lo.keep(clamped.same_bits(hi)),
    );
    let y = lift.undone(evaluate(lift.applied(size).or_bits(sign), clamped, lo, Some(lift)));
    // After a test for equality, a compiler would evaluate `max` itself, and could trap.
    V::select(max.abs().lt_bits(max.number(huge)), y, max)
}

impl<F: FastTable> Kernel<F> for Fused<Softplus>
where
    E: Base<F>,
{
    type Function = Softplus;

    const FAST_DOMAIN: [Interval<F>; 1] = [Interval::below(limits::<F>().far)];
    const PADDING: [f64; 1] = [0.0];
    const HANDLES_NAN: bool = true;

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        Estimate::certain(evaluate(
            x.max(x.splat_bits(0)),
            x.or_bits(x.splat_bits(F::SIGN)),
            None,
            None,
        ))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let y = anywhere(x.max_bits(x.splat_bits(0)), x.or_bits(x.splat_bits(F::SIGN)), None);
        Estimate::certain(V::select(const { Interval::NUMBERS }.lanes_inside(x), y, x))
    }
}

impl<F: FastTable> Kernel<F, 2> for Fused<LogAddExp>
where
    E: Base<F>,
{
    type Function = LogAddExp;

    const FAST_DOMAIN: [Interval<F>; 2] = [Interval::below(limits::<F>().huge); 2];
    const JOINT_DOMAIN: Option<Interval<F>> = Some(Interval::below(limits::<F>().far));
    const PADDING: [f64; 2] = [0.0; 2];
    const HANDLES_NAN: bool = true;

    #[inline(always)]
    fn joint<V: Lanes<F>>([x, y]: [V; 2]) -> V {
        x - y
    }

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x, y]: [V; 2]) -> Estimate<F, V> {
        let DoubleWord { hi, lo } = negative_gap(x, y);
        Estimate::certain(evaluate(x.max(y), hi, Some(lo), None))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x, y]: [V; 2]) -> Estimate<F, V> {
        // On patterns, a subnormal number keeps its order.
        let max = V::select(x.and_bits(y).lt_bits(x.splat_bits(0)), x.min_bits(y), x.max_bits(y));
        let DoubleWord { hi, lo } = negative_gap(bounded(x), bounded(y));
        let are_numbers = const { Interval::NUMBERS }.lanes_inside(x.abs().max_bits(y.abs()));
        Estimate::certain(V::select(
            are_numbers,
            anywhere(max, hi, Some(lo)),
            x.splat_bits(F::QUIET_NAN),
        ))
    }
}
