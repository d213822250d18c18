//! The exact tier: 0.5 ulp, by way of f64.

use super::constants::polynomials::{INVERSE_PI, P_WIDE, PI_SHORT};
use super::functions::{Wave, addend, nearest_zero, wave_domain};
use crate::arith::poly::{contractible, horner};
use crate::arith::ziv::{self, Estimate};
use crate::format::power_of_two;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, mul_add};
use crate::on_halves;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<G>(G);

/// The function of an f32 that was widened, to a relative 2^-42.
#[inline(always)]
fn widened<G: Wave, V: Lanes<f64>>(x: V) -> V {
    let (n, sign) = nearest_zero::<G, f64, V>(mul_add(x, INVERSE_PI, addend::<G, f64>()));
    let r = mul_add(n, -PI_SHORT[1], mul_add(n, -PI_SHORT[0], x));
    r.add_bits(sign) * horner(contractible(r * r), &P_WIDE).0
}

impl<G: Wave> Kernel<f32> for Exact<G> {
    wave_domain!(G, below: const { power_of_two(20) });

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow(on_halves!(x, widened::<G, _>), 1 << 13)
    }
}
