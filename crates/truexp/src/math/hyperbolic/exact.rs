//! The exact tier: 0.5 ulp, and its other directions.

use super::double_word::{ROUNDINGS, TABULATED, by_exp, head_start, near, reduce};
use super::functions::Hyperbolic;
use super::widened::{self, FINITE, ULPS};
use crate::arith::ziv::{self, Estimate};
use crate::format::Format;
use crate::kernel::{Directed, Interval, Kernel};
use crate::lanes::Lanes;
use crate::math::symmetric::{INEXACT, Sorted, mirrored};

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<G>(G);

#[inline(always)]
fn single<G: Hyperbolic, const TRUNCATED: bool, V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
    let y = ziv::round_wide::<TRUNCATED, V>(widened::evaluate::<G, V>(x), ULPS);
    if const { G::IS_TANH } { y.with_value(mirrored::<G, f32, V>(x, y.value())) } else { y }
}

#[inline(always)]
fn tabulated<G: Hyperbolic, const TRUNCATED: bool, V: Lanes<f64>>(
    x: V,
    index: &V,
) -> Estimate<f64, V> {
    let y = ziv::round::<TRUNCATED, f64, V>(near::<G, false, V>(x, index).enclose(ROUNDINGS, None));
    y.with_value(mirrored::<G, f64, V>(x, y.value()))
}

#[inline(always)]
fn double<G: Hyperbolic, const TRUNCATED: bool, V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
    tabulated::<G, TRUNCATED, V>(x, &{ reduce::<G, V>(x).0 })
}

/// The same wherever the result is finite.
#[inline(always)]
fn double_anywhere<G: Hyperbolic, const TRUNCATED: bool, V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
    if G::IS_TANH || V::all(x.abs().lt_bits(x.number(TABULATED))) {
        return double::<G, TRUNCATED, V>(x);
    }
    let (n, twice) = by_exp::<G, V>(x);
    let y = ziv::round::<TRUNCATED, f64, V>(twice);
    let halved = y.value().add_bits(n.field()).sub_bits(x.splat_bits(f64::LEAST_NORMAL));
    y.with_value(mirrored::<G, f64, V>(x, halved))
}

macro_rules! kernel {
    ($float:ty, below: $bound:expr, $evaluate:ident, $anywhere:ident { $($more:tt)* }) => {
        impl<G: Hyperbolic> Kernel<$float> for Exact<G> {
            type Function = G;

            const FAST_DOMAIN: [Interval<$float>; 1] =
                [Interval::below(if G::IS_TANH { f64::INFINITY } else { $bound })];
            const PADDING: [f64; 1] = [0.0];
            const HANDLES_NAN: bool = true;
            const HEEDS_SUBNORMALS: bool = G::IS_ODD;
            $($more)*

            #[inline(always)]
            fn fast_path<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                $evaluate::<G, false, V>(x)
            }

            #[inline(always)]
            fn special_cases<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                let input = Sorted::<G, _, _>::new(x);
                input.nearest($anywhere::<G, false, V>(input.x))
            }
        }

        impl<G: Hyperbolic> Directed<$float> for Exact<G> {
            const INEXACT_PADDING: [f64; 1] = [INEXACT];

            #[inline(always)]
            fn truncated<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                $evaluate::<G, true, V>(x)
            }

            #[inline(always)]
            fn truncated_special_cases<V: Lanes<$float>>(
                self,
                [x]: [V; 1],
            ) -> (Estimate<$float, V>, V::Mask) {
                let input = Sorted::<G, _, _>::new(x);
                input.truncated($anywhere::<G, true, V>(input.x))
            }
        }
    };
}

kernel!(f32, below: FINITE, single, single { const UNROLL: usize = 3; });
kernel! {
    f64, below: TABULATED, double, double_anywhere {
    // A tiny lane of sinh fails beside one that is beyond the tables.
    const RETRIES: bool = G::IS_ODD && !G::IS_TANH;
    const UNROLL: usize = 2;
    const QUIET_TAIL: Interval<f64> =
        if G::IS_TANH { Interval::EMPTY } else { Interval::magnitudes(TABULATED, 710.0) };

    #[inline(always)]
    fn head_start<V: Lanes<f64>>(self, [x]: [V; 1]) -> Option<V> {
        head_start::<G, V>(x)
    }

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x]: [V; 1], index: &V) -> Estimate<f64, V> {
        tabulated::<G, false, V>(x, index)
    }
    }
}
