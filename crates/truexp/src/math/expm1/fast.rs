//! The `fast` tier: a polynomial over a whole octave, with its large terms summed exactly.
//!
//! | | Bound | Worst input |
//! |---|---|---|
//! | f32 | 0.708 ulp, swept | -16.982107 |
//! | f64 | 0.98 ulp: `math/expm1/fast.g` | |

use super::constants::polynomials::{LN_2_F32, Q_F32, Q_F64};
use super::function::{
    FAST_BELOW, expm1_domain, one_scaled, one_scaled_anywhere, scale_anywhere, thresholds,
};
use crate::arith::poly::horner;
use crate::arith::shifter;
use crate::arith::tiny::for_powers;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};
use crate::math::exp::E;
use crate::math::exp::base::Base;
use crate::math::exp::reduction::Exponent;
use crate::math::exp::special::Clamped;

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast;

/// The whole n nearest to x · log2 e.
#[inline(always)]
pub(crate) fn octave<F: Format, V: Lanes<F>>(x: V) -> Exponent<F, V>
where
    E: Base<F>,
{
    Exponent::nearest(x, E::CONSTANTS.log2_b, F::nearest(const { shifter::<F>(0) }), 0)
}

/// e^(x − n·ln 2) − m, as the first result less the second, to under half an ulp.
#[inline(always)]
pub(crate) fn compensated<F: Format, V: Lanes<F>, const N: usize>(
    [x, n, m]: [V; 3],
    [ln2_hi, ln2_lo]: [F; 2],
    q: &[F; N],
) -> [V; 2] {
    // x − n·ln 2 = u + d. f is exact.
    let f = fma(n, -ln2_hi, x);
    let u = fma(n, -ln2_lo, f);
    let d = fma(n, -ln2_lo, f - u);
    // In f64, only an x below 1e-100 would underflow.
    let base = if const { F::WIDTH == 32 } { for_powers(x, u) } else { u };
    let square = base * base;
    let high_terms = fma(square * u, horner(u, q), fma(d, u, d));

    // hi − excess = u + 1 − m. Subtractions keep the sign of a zero.
    let one = F::nearest(1.0);
    let gap = m - one;
    let hi = u - gap;
    let excess = ((hi + gap) - u) + (m - (gap + one));
    [hi, fma(base * F::nearest(-0.5), base, excess - high_terms)]
}

macro_rules! kernel {
    ($float:ty, $ln2:expr, $q:ident) => {
        impl Kernel<$float> for Fast {
            expm1_domain!($float, below: FAST_BELOW);

            #[inline(always)]
            fn fast_path<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                let n = octave(x);
                let [hi, excess] = compensated([x, n.n, one_scaled(n)], $ln2, &$q);
                Estimate::certain(n.scale(hi - excess))
            }

            #[inline(always)]
            fn special_cases<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                let input = Clamped::new(x, const { thresholds::<$float>() });
                let (x, n) = (input.x, octave(input.x));
                let [hi, excess] = compensated([x, n.n, one_scaled_anywhere(x, n)], $ln2, &$q);
                Estimate::certain(scale_anywhere(input, n, hi - excess))
            }
        }
    };
}

kernel!(f32, LN_2_F32, Q_F32);
kernel!(f64, <E as Base<f64>>::CONSTANTS.ln2, Q_F64);
