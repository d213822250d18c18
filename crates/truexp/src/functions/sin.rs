//! sin x = ±sin r or ±cos r, where r is what a multiple of π or of π/2 leaves of x.
//!
//! `COSINE` moves the argument on by a quarter turn. Large arguments are left in doubt in every
//! tier, and the integer path rounds them correctly.

use super::edges::{for_powers, unless_tiny};
use super::step::shifter;
use super::widened;
use crate::constants::sin::*;
use crate::fixed::{self, Rounding, Word};
use crate::float::Format;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma, mul_add};
use crate::poly::{horner, loose};

/// Correctly rounded.
pub struct Exact<const COSINE: bool = false>;
/// Within 1 ulp.
pub struct Fast<const COSINE: bool = false>;
/// Within a relative 1e-6.
pub struct Approx<const COSINE: bool = false>;

/// Adds the care for edges to an estimate that holds below `large`.
#[inline(always)]
fn finish<V: Lanes<f32>, const COSINE: bool, const EDGES: bool>(
    x: V,
    large: f32,
    Estimate { value, settled }: Estimate<f32, V>,
) -> Estimate<f32, V> {
    if !EDGES {
        return Estimate { value, settled };
    }
    // This step carries infinity and NaN, whose results are right, round to the negative integers.
    let binade = x.splat(f32::MIN_POSITIVE);
    let in_reach = x.abs().add_bits(binade).lt_bits(x.splat(2.0 * large));
    Estimate {
        value: if COSINE { value } else { unless_tiny(x, value) },
        settled: Some(match settled {
            Some(settled) => V::both(settled, in_reach),
            None => in_reach,
        }),
    }
}

/// What [`nearest_zero`] wants added to x/π.
#[inline(always)]
fn addend<F: Format, const COSINE: bool>() -> F {
    if COSINE { F::nearest(0.5) } else { shifter::<F, 1>() }
}

/// The n for which n·π is the function's nearest zero, and a sign bit if it falls there.
#[inline(always)]
fn nearest_zero<F: Format, V: Lanes<F>, const COSINE: bool>(sum: V) -> (V, V) {
    let z = if COSINE { sum + shifter::<F, 1>() } else { sum };
    let n = z - shifter::<F, 1>();
    (if COSINE { n - F::nearest(0.5) } else { n }, z.shl_bits(F::WIDTH - 1))
}

/// The function of an f32 that was widened, to a relative 2^-42.
#[inline(always)]
fn wide<V: Lanes<f64>, const COSINE: bool>(x: V) -> V {
    let (n, sign) = nearest_zero::<_, V, COSINE>(mul_add(x, INVERSE_PI, addend::<f64, COSINE>()));
    let r = mul_add(n, -PI_SHORT[1], mul_add(n, -PI_SHORT[0], x));
    r.add_bits(sign) * horner(loose(r * r), &P_WIDE).0
}

impl<const COSINE: bool> Kernel<f32> for Exact<COSINE> {
    const USUAL: f32 = (1 << 20) as f32;
    const HEEDS_SUBNORMALS: bool = !COSINE;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        const TIE: u64 = 1 << 28;
        let [low, high] = x.widen();
        let y = [wide::<_, COSINE>(low), wide::<_, COSINE>(high)];
        let settled = widened::is_clear::<V>(y, TIE, 1 << 13);
        finish::<V, COSINE, EDGES>(
            x,
            Self::USUAL,
            Estimate { value: V::narrow(y), settled: Some(settled) },
        )
    }

    #[inline(always)]
    fn integers<W: Word>(x: W, rounding: Rounding) -> Option<W> {
        (rounding == Rounding::Nearest).then(|| fixed::sin(x, COSINE))
    }
}

/// sin(j·π/2).
const SINES: [f32; 4] = [-0.0, 1.0, 0.0, -1.0];
/// cos(j·π/2).
const COSINES: [f32; 4] = [1.0, 0.0, -1.0, 0.0];
/// −sin(j·π/2).
const MINUS_SINES: [f32; 4] = [0.0, -1.0, 0.0, 1.0];

impl<const COSINE: bool> Kernel<f32> for Fast<COSINE> {
    const USUAL: f32 = (1 << 17) as f32;
    const HEEDS_SUBNORMALS: bool = !COSINE;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let ([p1, p2, p3], shifter) = (HALF_PI, shifter::<f32, 1>());
        let z = fma(x, (2.0 * INVERSE_PI) as f32, shifter);
        let n = z - shifter;

        // x − n·π/2 = r − excess. The first step is exact, and so is r's difference from it.
        let rough = fma(n, -p1, x);
        let r = rough - n * p2;
        let excess = fma(n, p3, fma(n, p2, r - rough));

        let base = for_powers(x, r);
        let square = base * base;
        let sine = r - fma(square * r, -horner(square, &Q_SIN), excess);
        let cosine_tail = fma(square * square, horner(square, &Q_COS), r * excess);
        let cosine = fma(base * -0.5, base, cosine_tail) + 1.0;

        // Of each pair of weights one is zero, so the sum is exact.
        let (a, b) = if COSINE { (&MINUS_SINES, &COSINES) } else { (&COSINES, &SINES) };
        let y = mul_add(sine, z.lookup(a), cosine * z.lookup(b));
        finish::<V, COSINE, EDGES>(x, Self::USUAL, Estimate::certain(y))
    }

    fn settle(x: f32) -> f32 {
        Exact::<COSINE>::settle(x)
    }
}

impl<const COSINE: bool> Kernel<f32> for Approx<COSINE> {
    const USUAL: f32 = (1 << 17) as f32;
    const HEEDS_SUBNORMALS: bool = !COSINE;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let (n, sign) =
            nearest_zero::<_, V, COSINE>(fma(x, INVERSE_PI as f32, addend::<f32, COSINE>()));
        let [p1, p2, p3] = HALF_PI;
        let r = fma(n, -2.0 * p3, fma(n, -2.0 * p2, fma(n, -2.0 * p1, x)));
        let base = if COSINE { r } else { for_powers(x, r) };
        let y = r.add_bits(sign) * horner(base * base, &P_APPROX);
        finish::<V, COSINE, EDGES>(x, Self::USUAL, Estimate::certain(y))
    }

    fn settle(x: f32) -> f32 {
        Exact::<COSINE>::settle(x)
    }
}
