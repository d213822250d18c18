//! f64: w = y · ln x as a double word, and then e^w by the kernel of exp's own tier.
//!
//! `math/pow/margin.g` proves the exact tier's test. `fast` is within 0.996 ulp, by `product.g` and exp's `fast.g`.

use super::function::{Exact, Fast, INEXACT, pow_domain};
use super::special::{Sorted, unless_near_overflow};
use crate::arith::double_word::{DoubleWord, fast_two_sum, two_product};
use crate::arith::scaling::{Scaling, raise};
use crate::arith::ziv::{self, Enclosure, Estimate};
use crate::kernel::{Directed, Kernel};
use crate::lanes::{Lanes, fma, mul_add};
use crate::math::exp::fast::FastTable;
use crate::math::exp::of_sum;
use crate::math::log;
use crate::math::log::double_word::{enclose_at, index, start};
use crate::math::log::reduction::Argument;
use crate::math::log::routes::InMemory;

const START: f64 = start(8);

/// y times a logarithm. `FAST` has the same bits on every machine.
#[inline(always)]
pub fn times<const FAST: bool, V: Lanes<f64>>(y: V, ln: DoubleWord<V>) -> DoubleWord<V> {
    let ln = fast_two_sum(ln.hi, ln.lo);
    let DoubleWord { hi, lo } = two_product(y, ln.hi);
    DoubleWord { hi, lo: if const { FAST } { fma(y, ln.lo, lo) } else { mul_add(y, ln.lo, lo) } }
}

/// w, within `factor` · `weight`.
#[inline(always)]
fn exponent<const FAST: bool, V: Lanes<f64>>(x: Argument<V>, y: V) -> Enclosure<f64, V> {
    exponent_at::<FAST, V>(x, y, &index::<log::E, InMemory, f64, V>(x))
}

/// The same, where the table index is known.
#[inline(always)]
fn exponent_at<const FAST: bool, V: Lanes<f64>>(
    x: Argument<V>,
    y: V,
    index: &V,
) -> Enclosure<f64, V> {
    let ln = enclose_at::<log::E, InMemory<true, FAST>, f64, V>(x, index);
    Enclosure { y: times::<FAST, V>(y, ln.y), weight: ln.weight * y.abs(), factor: ln.factor }
}

/// The same for any arguments. Out of range, w stops where exp can still reduce it.
#[inline(always)]
fn clamped<const FAST: bool, V: Lanes<f64>>(input: Sorted<f64, V>) -> Enclosure<f64, V> {
    let Enclosure { y: w, weight, factor } = exponent::<FAST, V>(input.x, input.y);
    let hi = w.hi.min_unsigned(w.hi.number(-746.0)).min_bits(w.hi.number(710.0));
    let is_inside = hi.same_bits(w.hi);
    Enclosure {
        y: DoubleWord { hi, lo: w.lo.keep(is_inside) },
        weight: weight.keep(is_inside),
        factor,
    }
}

/// e^w / 2^k plus its floor, with a bound on its error.
#[inline(always)]
fn raised<V: Lanes<f64>>(input: Sorted<f64, V>) -> (Scaling<f64, V>, (DoubleWord<V>, V)) {
    let (n, y) = of_sum::enclose(clamped::<false, V>(input));
    let scaling = Scaling::new(n.field(), y.0.rounded());
    (scaling, raise(y, scaling.floor))
}

/// Declares the fast path, by its first step.
macro_rules! from_head_start {
    () => {
        #[inline(always)]
        fn fast_path<V: Lanes<f64>>(self, x: [V; 2]) -> Estimate<f64, V> {
            self.fast_path_after(x, &index::<log::E, InMemory, f64, V>(x[0].into()))
        }

        #[inline(always)]
        fn head_start<V: Lanes<f64>>(self, [x, _]: [V; 2]) -> Option<V> {
            if const { V::FUSED && !V::IS_SCALAR } {
                Some(index::<log::E, InMemory, f64, V>(x.into()))
            } else {
                None
            }
        }
    };
}

impl Kernel<f64, 2> for Exact {
    pow_domain!(f64, START);
    from_head_start!();

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x, y]: [V; 2], index: &V) -> Estimate<f64, V> {
        let (n, (y, margin)) = of_sum::enclose(exponent_at::<false, V>(x.into(), y, index));
        let y = ziv::within(y, margin);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, x: [V; 2]) -> Estimate<f64, V> {
        let input = Sorted::new(x);
        let (scaling, (y, margin)) = raised(input);
        let y = ziv::within(y, margin);
        input.finish(y.with_value(scaling.pattern(y.value()).min_bits(margin.splat(f64::INFINITY))))
    }
}

/// The proofs are of the margin together with one more rounding, which is smaller.
impl Directed<f64, 2> for Exact {
    const INEXACT_PADDING: [f64; 2] = INEXACT;

    #[inline(always)]
    fn truncated<V: Lanes<f64>>(self, [x, y]: [V; 2]) -> Estimate<f64, V> {
        let (n, (y, margin)) = of_sum::enclose(exponent::<false, V>(x.into(), y));
        let y = ziv::toward_zero(y, margin + margin);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f64>>(self, x: [V; 2]) -> (Estimate<f64, V>, V::Mask) {
        let input = Sorted::new(x);
        let (scaling, (y, margin)) = raised(input);
        let y = ziv::toward_zero(y, margin + margin);
        let size = scaling.pattern(y.value()).min_bits(margin.splat(f64::MAX));
        (input.finish(y.with_value(size)), input.is_ordinary)
    }
}

impl Kernel<f64, 2> for Fast {
    pow_domain!(f64, START);
    from_head_start!();

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x, y]: [V; 2], index: &V) -> Estimate<f64, V> {
        Estimate::certain(of_sum::fast(exponent_at::<true, V>(x.into(), y, index).y))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, x: [V; 2]) -> Estimate<f64, V> {
        let input = Sorted::new(x);
        let (n, p) = of_sum::factors(clamped::<true, V>(input).y);
        let t = f64::entry(n);
        let y = fma(t, p, t);
        let scaling = Scaling::new(n.field(), y);
        input.finish(unless_near_overflow(scaling.pattern(y + scaling.floor)))
    }
}
