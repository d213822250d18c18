//! The `approx` tier: one polynomial on a half turn.
//!
//! The sweep gives a relative 2.0e-7 at worst, for sin of 24966.236.

use super::constants::polynomials::{HALF_PI, INVERSE_PI, P_APPROX};
use super::functions::{Wave, addend, nearest_zero, wave_domain};
use crate::arith::poly::horner;
use crate::arith::tiny::for_powers;
use crate::arith::ziv::Estimate;
use crate::format::power_of_two;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<G>(G);

impl<G: Wave> Kernel<f32> for Approx<G> {
    wave_domain!(G, below: const { power_of_two(17) });

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let (n, sign) = nearest_zero::<G, f32, V>(fma(x, INVERSE_PI as f32, addend::<G, f32>()));
        let [p1, p2, p3] = HALF_PI;
        let r = fma(n, -2.0 * p3, fma(n, -2.0 * p2, fma(n, -2.0 * p1, x)));
        let base = if const { G::IS_COSINE } { r } else { for_powers(x, r) };
        Estimate::certain(r.add_bits(sign) * horner(base * base, &P_APPROX))
    }
}
