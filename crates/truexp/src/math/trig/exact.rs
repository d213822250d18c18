//! The exact tier: 0.5 ulp, by way of f64.

use super::constants::polynomials::{INVERSE_PI, P_QUARTER_COS, P_QUARTER_SIN, P_WIDE, PI_SHORT};
use super::functions::{Wave, addend, nearest_zero, wave_domain};
use crate::arith::poly::{contractible, estrin, horner};
use crate::arith::shifter;
use crate::arith::ziv::{self, Estimate};
use crate::format::power_of_two;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, mul_add};
use crate::on_halves;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<G>(G);

/// How far, in its own ulps, a widened result may lie from the true value.
const ULPS: u64 = 1 << 13;

/// The function of an f32 that was widened, to a relative 2^-42.
#[inline(always)]
fn widened<G: Wave, V: Lanes<f64>>(x: V) -> V {
    let (n, sign) = nearest_zero::<G, f64, V>(mul_add(x, INVERSE_PI, addend::<G, f64>()));
    let r = mul_add(n, -PI_SHORT[1], mul_add(n, -PI_SHORT[0], x));
    r.add_bits(sign) * horner(contractible(r * r), &P_WIDE).0
}

/// The same on a quarter turn, where sine and cosine differ only in their last step.
#[inline(always)]
fn by_quarters<G: Wave, V: Lanes<f64>>(x: V) -> V {
    /// sin(j·π/2) and cos(j·π/2).
    const TURNS: [[f64; 2]; 4] = [[-0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0]];
    let shifter = const { shifter::<f64>(0) };
    let z = mul_add(x, 2.0 * INVERSE_PI, shifter);
    let n = z - shifter;
    let r = mul_add(n, -PI_SHORT[1] / 2.0, mul_add(n, -PI_SHORT[0] / 2.0, x));
    let square = contractible(r * r);
    let (sine, cosine) = (r * estrin(square, &P_QUARTER_SIN).0, estrin(square, &P_QUARTER_COS).0);
    // One of the two weights is zero, so the sum is exact.
    let (a, b) = z.lookup_pair(&TURNS);
    if const { G::IS_COSINE } { cosine * b - sine * a } else { mul_add(sine, b, cosine * a) }
}

impl<G: Wave> Kernel<f32> for Exact<G> {
    wave_domain!(G, below: const { power_of_two(20) });

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow(on_halves!(x, widened::<G, _>), ULPS)
    }

    #[inline(always)]
    fn fast_path_in_pair<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        if const { V::IS_SCALAR } {
            ziv::narrow(on_halves!(x, by_quarters::<G, _>), ULPS)
        } else {
            self.fast_path([x])
        }
    }
}
