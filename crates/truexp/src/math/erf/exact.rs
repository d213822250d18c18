//! The exact tier: 0.5 ulp, and its other directions.

use super::functions::{Erf, Erfc};
use super::pieces::{
    OF_ERF, OF_LOG_ERFC, ROUNDINGS, beside, log_erfc, reduce_for_erf, reduce_for_erfc,
};
use super::special::{self, erf_domain, erfc_domain};
use super::tangents;
use super::widened::{self, ERF_ULPS, ERFC_ULPS};
use crate::arith::double_word::DoubleWord;
use crate::arith::scaling::{Scaling, raise};
use crate::arith::ziv::{self, Estimate};
use crate::format::Format;
use crate::kernel::{Directed, Kernel};
use crate::lanes::Lanes;
use crate::math::exp::of_sum;
use crate::math::exp::reduction::Exponent;
use crate::math::symmetric::{INEXACT, Sorted, mirrored, negative_size};
use crate::on_halves;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<G>(G);

/// One function in one type, to nearest or `TRUNCATED`.
pub trait Rounds<F: Format> {
    /// In the fast domain, with the index of the table entry if that is known.
    fn ordinary<const TRUNCATED: bool, V: Lanes<F>>(x: V, index: Option<&V>) -> Estimate<F, V>;
    /// For any x that the special cases evaluate.
    fn anywhere<const TRUNCATED: bool, V: Lanes<F>>(x: V) -> Estimate<F, V>;
    /// See [`Kernel::head_start`].
    #[inline(always)]
    fn index<V: Lanes<F>>(_x: V) -> Option<V> {
        None
    }
}

impl Rounds<f32> for Erf {
    #[inline(always)]
    fn ordinary<const TRUNCATED: bool, V: Lanes<f32>>(x: V, index: Option<&V>) -> Estimate<f32, V> {
        let size = -negative_size::<Self, f32, V>(x);
        let y = if const { V::FUSED && !TRUNCATED } {
            tangents::nearest(size, index.unwrap_or(&tangents::index(size)))
        } else {
            ziv::round_wide::<TRUNCATED, V>(on_halves!(size, widened::erf), ERF_ULPS)
        };
        y.with_value(mirrored::<Self, f32, V>(x, y.value()))
    }

    #[inline(always)]
    fn index<V: Lanes<f32>>(x: V) -> Option<V> {
        Some(tangents::index(-negative_size::<Self, f32, V>(x)))
    }

    #[inline(always)]
    fn anywhere<const TRUNCATED: bool, V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
        // Beside the least normal number, a subnormal one is widened with no regard to flushing.
        let least = x.splat_bits(f32::LEAST_NORMAL);
        let floor = least.keep(x.abs().lt_bits(least));
        let (raised, floor) = (x.abs().or_bits(floor).widen(), floor.widen());
        let low = widened::erf(raised[0] - floor[0]);
        let high = if const { V::IS_SCALAR } { low } else { widened::erf(raised[1] - floor[1]) };
        let y = ziv::round_wide_anywhere::<TRUNCATED, V>([low, high], ERF_ULPS);
        y.with_value(mirrored::<Self, f32, V>(x, y.value()))
    }
}

impl Rounds<f32> for Erfc {
    #[inline(always)]
    fn ordinary<const TRUNCATED: bool, V: Lanes<f32>>(x: V, _: Option<&V>) -> Estimate<f32, V> {
        // To nearest, a result that has reached 2 passes the test.
        let x = if const { TRUNCATED } { special::floored(x) } else { x };
        ziv::round_wide::<TRUNCATED, V>(on_halves!(x, widened::erfc::<false, _>), ERFC_ULPS)
    }

    #[inline(always)]
    fn anywhere<const TRUNCATED: bool, V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
        ziv::round_wide_anywhere::<TRUNCATED, V>(
            on_halves!(x, widened::erfc::<false, _>),
            ERFC_ULPS,
        )
    }
}

/// erf |x|, and a bound on its error.
#[inline(always)]
fn erf<V: Lanes<f64>>(x: V, index: Option<&V>) -> (DoubleWord<V>, V) {
    let (found, r) = reduce_for_erf(negative_size::<Erf, f64, V>(x));
    beside::<false, V>(index.unwrap_or(&found).lookup_row(&OF_ERF.0), r, None)
        .enclose(ROUNDINGS, None)
}

impl Rounds<f64> for Erf {
    #[inline(always)]
    fn ordinary<const TRUNCATED: bool, V: Lanes<f64>>(x: V, index: Option<&V>) -> Estimate<f64, V> {
        let y = ziv::round::<TRUNCATED, f64, V>(erf(x, index));
        y.with_value(mirrored::<Self, f64, V>(x, y.value()))
    }

    #[inline(always)]
    fn anywhere<const TRUNCATED: bool, V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (lift, size) = special::lifted(x);
        let y = erf(size, None);
        let scaling = lift.scaling(y.0.rounded());
        let y = ziv::round::<TRUNCATED, f64, V>(raise(y, scaling.floor));
        y.with_value(mirrored::<Self, f64, V>(x, scaling.pattern(y.value())))
    }

    #[inline(always)]
    fn index<V: Lanes<f64>>(x: V) -> Option<V> {
        Some(reduce_for_erf(negative_size::<Erf, f64, V>(x)).0)
    }
}

/// n, erfc |x| / 2^k with a bound on its error, and the floor that turns that into −erfc x / 2^k for a negative x.
#[inline(always)]
fn erfc<V: Lanes<f64>>(x: V, index: Option<&V>) -> (Exponent<f64, V>, (DoubleWord<V>, V), V) {
    let (found, r) = reduce_for_erfc(x);
    let (n, y) = of_sum::enclose(log_erfc::<false, V>(
        index.unwrap_or(&found).lookup_row(&OF_LOG_ERFC.0),
        r,
    ));
    // A selection would become a branch in a scalar call.
    let ones_if_negative = x.splat_bits(0).sub_bits(x.shr_bits(63));
    (n, y, x.number(-2.0).sub_bits(n.field()).and_bits(ones_if_negative))
}

/// The proof is of the margin together with one more rounding, which is smaller.
#[inline(always)]
fn round_raised<const TRUNCATED: bool, V: Lanes<f64>>(
    y: (DoubleWord<V>, V),
    floor: V,
) -> Estimate<f64, V> {
    let (y, margin) = raise(y, floor);
    let y = if const { TRUNCATED } {
        ziv::toward_zero(y, margin + margin)
    } else {
        ziv::within(y, margin)
    };
    y.with_value(y.value().abs())
}

impl Rounds<f64> for Erfc {
    #[inline(always)]
    fn ordinary<const TRUNCATED: bool, V: Lanes<f64>>(x: V, index: Option<&V>) -> Estimate<f64, V> {
        let (n, y, floor) = erfc(special::floored(x), index);
        let y = round_raised::<TRUNCATED, V>(y, floor);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn anywhere<const TRUNCATED: bool, V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (n, y, floor) = erfc(x, None);
        let scaling = Scaling::new(n.field(), y.0.rounded());
        let y = round_raised::<TRUNCATED, V>(y, floor.or_bits(scaling.floor));
        y.with_value(scaling.pattern(y.value()))
    }

    #[inline(always)]
    fn index<V: Lanes<f64>>(x: V) -> Option<V> {
        Some(reduce_for_erfc(special::floored(x)).0)
    }
}

macro_rules! kernel {
    ($function:ident, $float:ty, $domain:ident, |$x:ident| $nearest:expr, $truncated:expr) => {
        impl Kernel<$float> for Exact<$function> {
            $domain!($float);
            const UNROLL: usize = if size_of::<$float>() == 4 { 2 } else { 3 };

            #[inline(always)]
            fn fast_path<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                $function::ordinary::<false, V>(x, None)
            }

            #[inline(always)]
            fn head_start<V: Lanes<$float>>(self, [x]: [V; 1]) -> Option<V> {
                if const { V::FUSED } { $function::index(x) } else { None }
            }

            #[inline(always)]
            fn fast_path_after<V: Lanes<$float>>(
                self,
                [x]: [V; 1],
                index: &V,
            ) -> Estimate<$float, V> {
                $function::ordinary::<false, V>(x, Some(index))
            }

            #[inline(always)]
            fn special_cases<V: Lanes<$float>>(self, [$x]: [V; 1]) -> Estimate<$float, V> {
                $nearest
            }
        }

        impl Directed<$float> for Exact<$function> {
            const INEXACT_PADDING: [f64; 1] = [INEXACT];

            #[inline(always)]
            fn truncated<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
                $function::ordinary::<true, V>(x, None)
            }

            #[inline(always)]
            fn truncated_special_cases<V: Lanes<$float>>(
                self,
                [$x]: [V; 1],
            ) -> (Estimate<$float, V>, V::Mask) {
                $truncated
            }
        }
    };
    ($float:ty) => {
        kernel!(
            Erf,
            $float,
            erf_domain,
            |x| {
                let input = Sorted::<Erf, _, _>::new(x);
                input.nearest(Erf::anywhere::<false, V>(input.x))
            },
            {
                let input = Sorted::<Erf, _, _>::new(x);
                input.truncated(Erf::anywhere::<true, V>(input.x))
            }
        );
        kernel!(
            Erfc,
            $float,
            erfc_domain,
            |x| special::nearest(x, Erfc::anywhere::<false, V>(special::clamped(x))),
            special::truncated(x, Erfc::anywhere::<true, V>(special::clamped(x)))
        );
    };
}

kernel!(f32);
kernel!(f64);
