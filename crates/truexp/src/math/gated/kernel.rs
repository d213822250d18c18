//! What the three share: their results beside zero, far out, and at NaN.

use crate::arith::scaling::Lift;
use crate::arith::ziv::Estimate;
use crate::format::{Format, power_of_two};
use crate::kernel::{Function, Interval, Kernel};
use crate::lanes::Lanes;

/// One of the three, for one type.
pub trait Gated<F: Format>: Copy + Default + Send + Sync + 'static {
    /// Below this magnitude of x, no step meets a subnormal number. From there up, the result is x.
    const BELOW: f64;
    /// An x whose result is under a quarter of the least subnormal.
    const VANISHING: f64;

    /// The function times the factor of `lift`, which is 1 wherever x is above −[`Gated::BELOW`].
    fn evaluate<V: Lanes<F>>(x: V, lift: Option<Lift<V>>) -> V;
}

/// Within 3 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fused<G>(G);

impl<G: 'static> Function for Fused<G> {
    #[inline(always)]
    fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
        x.size_bits() == 0
    }
}

/// Below this magnitude, the result is x/2.
const fn tiny<F: Format>() -> f64 {
    power_of_two(-(F::FRACTION_BITS as i32) - 8)
}

/// x/2 on patterns. A subnormal tie rounds outward.
#[inline(always)]
fn halved<F: Format, V: Lanes<F>>(x: V) -> V {
    x.sub_bits(x.abs().shr_bits(1).min_bits(x.splat_bits(F::LEAST_NORMAL)))
}

impl<G: Gated<F>, F: Format> Kernel<F> for Fused<G> {
    type Function = Self;

    const FAST_DOMAIN: [Interval<F>; 1] = [Interval::magnitudes(tiny::<F>(), G::BELOW)];
    const PADDING: [f64; 1] = [1.0];
    const HANDLES_NAN: bool = true;

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        Estimate::certain(G::evaluate(x, None))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let (tiny, below) = (x.number(const { tiny::<F>() }), x.number(G::BELOW));
        let clamped = x.abs().max_bits(tiny).or_bits(x.sign_bit());
        let clamped = clamped.min_unsigned(x.number(G::VANISHING)).min_bits(below);
        let lift = Lift::only_in(const { Interval::up_to(-G::BELOW) }.lanes_inside(clamped), x);
        let y = lift.undone(G::evaluate(clamped, Some(lift)));
        let is_evaluated = V::both(x.lt_bits(below), const { Interval::NUMBERS }.lanes_inside(x));
        Estimate::certain(V::select(
            x.abs().lt_bits(tiny),
            halved(x),
            V::select(is_evaluated, y, x),
        ))
    }
}
