//! The `fast` tier: both polynomials on a quarter turn, of which a table picks one.
//!
//! The sweep gives 0.851 ulp at worst for sin, at 333.74683, and 0.861 for cos, at 121.6863.

use super::constants::polynomials::{HALF_PI, INVERSE_PI, Q_COS, Q_SIN};
use super::functions::{Wave, wave_domain};
use crate::arith::poly::horner;
use crate::arith::shifter;
use crate::arith::tiny::for_powers;
use crate::arith::ziv::Estimate;
use crate::format::power_of_two;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma, mul_add};

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<G>(G);

/// sin(j·π/2).
const SINES: [f32; 4] = [-0.0, 1.0, 0.0, -1.0];
/// cos(j·π/2).
const COSINES: [f32; 4] = [1.0, 0.0, -1.0, 0.0];
/// −sin(j·π/2).
const MINUS_SINES: [f32; 4] = [0.0, -1.0, 0.0, 1.0];

impl<G: Wave> Kernel<f32> for Fast<G> {
    wave_domain!(G, below: const { power_of_two(17) });

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let ([p1, p2, p3], shifter) = (HALF_PI, const { shifter::<f32>(0) as f32 });
        let z = fma(x, (2.0 * INVERSE_PI) as f32, shifter);
        let n = z - shifter;

        // x − n·π/2 = r − excess. The first step is exact, and so is r's difference from it.
        let rough = fma(n, -p1, x);
        let r = rough - n * p2;
        let excess = fma(n, p3, fma(n, p2, r - rough));

        let base = for_powers(x, r);
        let square = base * base;
        let sine = r - fma(-(square * r), horner(square, &Q_SIN), excess);
        let cosine_tail = fma(square * square, horner(square, &Q_COS), r * excess);
        let cosine = fma(base * -0.5, base, cosine_tail) + 1.0;

        // Of each pair of weights one is zero, so the sum is exact.
        let (a, b) = if G::IS_COSINE { (&MINUS_SINES, &COSINES) } else { (&COSINES, &SINES) };
        Estimate::certain(mul_add(sine, z.lookup(a), cosine * z.lookup(b)))
    }
}
