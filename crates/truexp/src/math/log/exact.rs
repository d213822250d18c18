//! The exact tier: 0.5 ulp. A correctly rounded result is unique, so each machine takes its own route.

use super::double_word::{enclose, enclose_at, index};
use super::functions::Logarithm;
use super::reduction::Argument;
use super::routes::{Eight, InMemory, Sixteen, ThirtyTwo};
use super::special::logarithm_kernel;
use super::widened;
use crate::arith::ziv::{self, Enclosure, Estimate};
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::Lanes;
use crate::math::exp::exact::keeps_its_width;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<L>(L);

/// The enclosure for f32 lanes that keep their width.
#[inline(always)]
pub(super) fn single<L: Logarithm, V: Lanes<f32>>(x: Argument<V>) -> Enclosure<f32, V> {
    if const { V::REGISTER_TABLE >= 32 } {
        enclose::<L, ThirtyTwo, f32, V>(x)
    } else {
        enclose::<L, Eight, f32, V>(x)
    }
}

/// The enclosure for f64.
#[inline(always)]
pub(super) fn double<L: Logarithm, V: Lanes<f64>>(x: Argument<V>) -> Enclosure<f64, V> {
    if const { V::REGISTER_TABLE >= 16 } {
        enclose::<L, Sixteen, f64, V>(x)
    } else {
        enclose::<L, InMemory, f64, V>(x)
    }
}

#[inline(always)]
fn test<F: Format, V: Lanes<F>>(
    Enclosure { y, weight, factor }: Enclosure<F, V>,
) -> Estimate<F, V> {
    ziv::within_product(y, weight, factor)
}

#[inline(always)]
fn round_single<L: Logarithm, V: Lanes<f32>>(argument: Argument<V>) -> Estimate<f32, V> {
    if const { keeps_its_width::<V>() } {
        test(single::<L, V>(argument))
    } else {
        ziv::narrow(widened::logarithm::<L, V>(argument), widened::ULPS)
    }
}

#[inline(always)]
fn round_double<L: Logarithm, V: Lanes<f64>>(argument: Argument<V>) -> Estimate<f64, V> {
    test(double::<L, V>(argument))
}

impl<L: Logarithm> Kernel<f32> for Exact<L> {
    logarithm_kernel!(L, f32, round_single::<L, V>);
    const RETRIES: bool = true;
}

impl<L: Logarithm> Kernel<f64> for Exact<L> {
    logarithm_kernel!(L, f64, round_double::<L, V>);

    #[inline(always)]
    fn head_start<V: Lanes<f64>>(self, [x]: [V; 1]) -> Option<V> {
        if const { V::FUSED && !V::IS_SCALAR && V::REGISTER_TABLE < 16 && !L::ADDS_ONE } {
            Some(index::<L, InMemory, f64, V>(x.into()))
        } else {
            None
        }
    }

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x]: [V; 1], index: &V) -> Estimate<f64, V> {
        test(enclose_at::<L, InMemory, f64, V>(x.into(), index))
    }
}
