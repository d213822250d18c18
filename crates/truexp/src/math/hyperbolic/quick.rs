//! The `fast` and `approx` tiers of tanh.
//!
//! For f32, tanh |x| = e / (e + 2), where e is that tier's e^2|x| − 1, and the sweep checks it. For f64, it is
//! the exact tier's sum with no test, and so within 0.51 ulp.

use super::double_word::{head_start, near, reduce};
use super::functions::Tanh;
use crate::arith::double_word::{DoubleWord, two_sum};
use crate::arith::tangent::Sum;
use crate::arith::tiny::POWERLESS;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::{Interval, Kernel};
use crate::lanes::{Lanes, fma};
use crate::math::expm1;
use crate::math::expm1::constants::polynomials::{LN_2_F32, Q_F32};
use crate::math::expm1::fast::{compensated, octave};
use crate::math::expm1::function::one_scaled;
use crate::math::symmetric::{mirrored, negative_size};

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<G>(G);

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<G>(G);

/// e / (e + `two`), with only its last rounding.
#[inline(always)]
fn quotient<V: Lanes<f32>>(e: DoubleWord<V>, two: V) -> V {
    let sum = two_sum(e.hi, two);
    let inverse = two.number(1.0) / sum.hi;
    let q = e.hi * inverse;
    fma(fma(-q, sum.lo + e.lo, fma(-q, sum.hi, e.hi) + e.lo), inverse, q)
}

/// Declares all of `Kernel` but its fast path, which takes any number.
macro_rules! tanh_kernel {
    ($float:ty) => {
        type Function = Tanh;

        const FAST_DOMAIN: [Interval<$float>; 1] = [Interval::below(f64::INFINITY)];
        const PADDING: [f64; 1] = [0.0];
        const HEEDS_SUBNORMALS: bool = true;

        #[inline(always)]
        fn special_cases<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
            // A NaN is its own result, and so is an x that flush-to-zero could touch.
            let ordinary = const { Interval::<$float>::NUMBERS.from(2 * <$float>::LEAST_NORMAL) };
            Estimate::certain(V::select(ordinary.lanes_inside(x), self.fast_path([x]).value(), x))
        }
    };
}

impl Kernel<f32> for Fast<Tanh> {
    tanh_kernel!(f32);
    const TINY: f64 = POWERLESS;

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let twice = negative_size::<Tanh, f32, V>(x) * -2.0;
        let n = octave(twice);
        // Both terms of the quotient are 2^k times too small.
        let one = one_scaled(n);
        let [hi, excess] = compensated([twice, n.n, one], LN_2_F32, &Q_F32);
        let e = hi - excess;
        let y = quotient(DoubleWord { hi: e, lo: (hi - e) - excess }, one + one);
        Estimate::certain(mirrored::<Tanh, f32, V>(x, y))
    }
}

impl Kernel<f64> for Fast<Tanh> {
    tanh_kernel!(f64);
    const UNROLL: usize = 2;

    #[inline(always)]
    fn fast_path<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        self.fast_path_after([x], &{ reduce::<Tanh, V>(x).0 })
    }

    #[inline(always)]
    fn head_start<V: Lanes<f64>>(self, [x]: [V; 1]) -> Option<V> {
        head_start::<Tanh, V>(x)
    }

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x]: [V; 1], index: &V) -> Estimate<f64, V> {
        let Sum { line, curve } = near::<Tanh, true, V>(x, index);
        Estimate::certain(mirrored::<Tanh, f64, V>(x, line.hi + (curve + line.lo)))
    }
}

impl Kernel<f32> for Approx<Tanh> {
    tanh_kernel!(f32);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let e = expm1::Approx.fast_path([negative_size::<Tanh, f32, V>(x) * -2.0]).value();
        Estimate::certain(mirrored::<Tanh, f32, V>(x, e / (e + 2.0)))
    }
}
