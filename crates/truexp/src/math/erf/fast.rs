//! The `fast` tier, for f32. The sweep checks it.

use super::constants::single::{FAST_ERF, PIECES_A_UNIT};
use super::functions::{Erf, Erfc};
use super::special::{erf_domain, erfc_domain};
use super::{special, widened};
use crate::arith::eighths::{Beside, Eighths};
use crate::arith::shifter;
use crate::arith::ziv::{self, Estimate};
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};
use crate::math::symmetric::{Sorted, mirrored, negative_size};
use crate::on_halves;

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<G>(G);

/// erf of a magnitude, up to where it has settled.
#[inline(always)]
fn erf<V: Lanes<f32>>(size: V) -> V {
    static PIECES: Eighths = Eighths::new(FAST_ERF);
    let index = fma(size, PIECES_A_UNIT, const { shifter::<f32>(0) as f32 });
    let Beside { value, r, p } = PIECES.at(size, index);
    value + fma(r, p, r)
}

impl Kernel<f32> for Fast<Erf> {
    erf_domain!(f32);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        Estimate::certain(mirrored::<Erf, f32, V>(x, erf(-negative_size::<Erf, f32, V>(x))))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Sorted::<Erf, f32, V>::new(x);
        let (lift, size) = special::lifted(input.x);
        input.nearest(Estimate::certain(mirrored::<Erf, f32, V>(x, lift.undone(erf(size)))))
    }
}

impl Kernel<f32> for Fast<Erfc> {
    erfc_domain!(f32);
    const UNROLL: usize = 2;

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        Estimate::certain(V::narrow(on_halves!(x, widened::erfc::<true, _>)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let y = on_halves!(special::clamped(x), widened::erfc::<true, _>);
        special::nearest(x, Estimate::certain(ziv::round_wide_anywhere::<false, V>(y, 0).value()))
    }
}
