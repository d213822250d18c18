//! The gate 1 / (1 + e^-w), where w is x or a cubic in x.

use super::constants::gelu::{CUBIC_F32, CUBIC_F64};
use super::kernel::Gated;
use crate::arith::double_word::{DoubleWord, two_product};
use crate::arith::scaling::Lift;
use crate::arith::tangent::plus_product;
use crate::lanes::{Lanes, fma};
use crate::math::exp::base::Base;
use crate::math::exp::fast::{FastTable, reduce};
use crate::math::exp::reduction::Exponent;
use crate::math::exp::{E, of_sum};

/// x / (1 + e^-x).
#[derive(Clone, Copy, Default)]
pub struct Silu;

/// x/2 · (1 + tanh(√(2/π) · (x + 0.044715x³))).
#[derive(Clone, Copy, Default)]
pub struct GeluTanh;

/// x / (1 + t · (1 + p)). Beside a t that is lowered, the 1 no longer counts.
#[inline(always)]
fn quotient<F: FastTable, V: Lanes<F>>(
    x: V,
    (n, p): (Exponent<F, V>, V),
    lift: Option<Lift<V>>,
) -> V {
    let t = of_sum::scaled_entry(n, lift.map(Lift::inverse));
    x / (t + fma(t, p, x.number(1.0)))
}

impl<F: FastTable> Gated<F> for Silu
where
    E: Base<F>,
{
    const BELOW: f64 = E::CONSTANTS.fast_below;
    const VANISHING: f64 = if F::WIDTH == 32 { -110.0 } else { -753.0 };

    #[inline(always)]
    fn evaluate<V: Lanes<F>>(x: V, lift: Option<Lift<V>>) -> V {
        let (n, f) = reduce::<E, F, V>(-x, F::SHIFTER);
        quotient(x, (n, F::evaluate::<E, V>(n, f)), lift)
    }
}

/// −x · (a + b · x²), in two parts.
#[inline(always)]
fn opposite_cubic<F: FastTable, V: Lanes<F>>(x: V, [a, b]: [[F; 2]; 2]) -> DoubleWord<V> {
    let square = two_product(x, x);
    let q = plus_product(x.splat(-a[0]), x.splat(-b[0]), square.hi);
    let rest = fma(square.lo, -b[0], fma(square.hi, -b[1], -a[1]));
    let DoubleWord { hi, lo } = two_product(x, q.hi);
    DoubleWord { hi, lo: fma(x, q.lo + rest, lo) }
}

macro_rules! gelu_tanh {
    ($float:ty, $cubic:ident, below: $below:literal, vanishing: $vanishing:literal) => {
        impl Gated<$float> for GeluTanh {
            const BELOW: f64 = $below;
            const VANISHING: f64 = $vanishing;

            #[inline(always)]
            fn evaluate<V: Lanes<$float>>(x: V, lift: Option<Lift<V>>) -> V {
                quotient(x, of_sum::factors(opposite_cubic(x, $cubic)), lift)
            }
        }
    };
}

gelu_tanh!(f32, CUBIC_F32, below: 9.75, vanishing: -11.0);
gelu_tanh!(f64, CUBIC_F64, below: 21.0, vanishing: -21.625);
