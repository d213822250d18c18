//! e^x − 1 = 2^k · (e^x / 2^k − m), with m = 2^-k.

use super::edges::{Input, Limits, for_powers, unless_tiny};
use super::exact::Sum;
use super::exp::E;
use super::power::Quick;
use super::step::{Step, shifter};
use super::widened;
use crate::constants::bases::{EXP_F32, EXP_F64};
use crate::constants::close_calls;
use crate::constants::exact::{EXPM1_MARGIN, WIDTH_F64};
use crate::constants::expm1::*;
use crate::fixed::{self, Rounding, Word};
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma, mul_add, two_sum};
use crate::poly::{horner, loose};

/// Correctly rounded.
pub struct Exact;
/// Within 1 ulp.
pub struct Fast;
/// Within a relative 1e-6.
pub struct Approx;

const USUAL: f32 = 32.0;

/// Every result from here down rounds to −1.
const VANISHING: f32 = -40.0;

/// Sorts the lanes by where their results fall.
#[inline(always)]
pub fn input<F: Quick, V: Lanes<F>, const EDGES: bool>(x: V) -> Input<F, V, EDGES> {
    Input::new(x, &Limits { vanishing: F::nearest(VANISHING.into()), ..F::radix::<E>().limits })
}

/// m, or zero where it no longer counts and might not be a normal number.
#[inline(always)]
fn one_scaled<F: Quick, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
) -> V {
    let m = input.x.splat(F::from(1u8)).sub_bits(step.exponent());
    if EDGES { m.keep(input.x.lt(m.splat(F::nearest(80.0)))) } else { m }
}

/// y · 2^k.
#[inline(always)]
fn finish<F: Quick, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
    y: V,
) -> V {
    if EDGES {
        unless_tiny(input.given, input.finish(y.add_bits(step.exponent())))
    } else {
        step.scale(y)
    }
}

/// e^x − 1 for an f32 that was widened.
#[inline(always)]
pub fn wide<V: Lanes<f64>>(x: V) -> V {
    let (step, r) = EXP_F64.by_octaves(x);
    let power = step.power();
    mul_add(power, widened::expm1(r), -(x.splat(1.0) - power))
}

impl Kernel<f32> for Exact {
    const USUAL: f32 = EXP_F32.usual;
    const PLATEAU: Option<[f32; 2]> = Some([VANISHING, -1.0]);
    const HEEDS_SUBNORMALS: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let input = input::<_, V, EDGES>(x);
        let [low, high] = input.x.widen();
        let y = widened::correct(x, V::narrow([wide(low), wide(high)]), &close_calls::EXPM1);
        Estimate::certain(if EDGES { unless_tiny(x, input.finish(y)) } else { y })
    }

    #[inline(always)]
    fn integers<W: Word>(x: W, rounding: Rounding) -> Option<W> {
        Some(fixed::expm1::<f32, W>(x, rounding))
    }
}

/// A sum, and a bound on its error.
pub type Enclosure<V> = (Sum<V>, V);

/// e^x / 2^k − m, from exp's lower bound on the first term.
#[inline(always)]
pub fn away_from_zero<V: Lanes<f64>>(sum: Sum<V>, m: V) -> Enclosure<V> {
    let (hi, lost) = two_sum(sum.hi, -m);
    let margin = mul_add(m, 2.0 * f64::EPSILON * f64::EPSILON, EXPM1_MARGIN);
    (Sum { hi, lo: lost + (sum.lo + WIDTH_F64 / 2.0) }, margin)
}

/// x + x²·P(x), within one step of zero.
#[inline(always)]
pub fn near_zero<V: Lanes<f64>>(x: V) -> Enclosure<V> {
    (Sum { hi: x, lo: (x * x) * horner(loose(x), &P_SMALL).0 }, (x * x) * (2.0 * f64::EPSILON))
}

/// (e^x − 1) / 2^k, by whichever of those two suits each lane.
#[inline(always)]
pub fn enclose<V: Lanes<f64>, const EDGES: bool>(
    input: Input<f64, V, EDGES>,
) -> (Step<f64, V, 256>, Enclosure<V>) {
    let x = input.tame();
    let (step, sum) = EXP_F64.best_sum(x);
    let ((far, far_margin), (near, near_margin)) =
        (away_from_zero(sum, one_scaled(input, step)), near_zero(x));
    let is_near = step.n.same_bits(x.splat(0.0));
    let sum =
        Sum { hi: V::select(is_near, near.hi, far.hi), lo: V::select(is_near, near.lo, far.lo) };
    (step, (sum, V::select(is_near, near_margin, far_margin)))
}

/// The roundings of both ends. The lower one keeps the sign of a zero.
#[inline(always)]
pub fn bracket<V: Lanes<f64>>((Sum { hi, lo }, margin): Enclosure<V>) -> (V, V) {
    (hi - (margin - lo), hi + (lo + margin))
}

impl Kernel<f64> for Exact {
    const USUAL: f64 = USUAL as f64;
    const PLATEAU: Option<[f64; 2]> = Some([VANISHING as f64, -1.0]);
    const HEEDS_SUBNORMALS: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        let input = input::<_, V, EDGES>(x);
        let (step, enclosure) = enclose(input);
        let (y, other) = bracket(enclosure);
        // Adding zero spares −0 a doubt.
        Estimate { value: finish(input, step, y), settled: Some((y + 0.0).same_bits(other)) }
    }

    #[inline(always)]
    fn integers<W: Word>(x: W, rounding: Rounding) -> Option<W> {
        Some(fixed::expm1::<f64, W>(x, rounding))
    }
}

/// e^(f − n·tail) − m, with only its last rounding above a quarter of an ulp.
#[inline(always)]
fn compensated<F: Quick, V: Lanes<F>, const N: usize>(
    [x, f, n, m]: [V; 4],
    tail: F,
    q: &[F; N],
) -> V {
    let one = F::from(1u8);
    let u = fma(n, -tail, f);
    let d = fma(n, -tail, f - u);
    // In f64, only an x below 1e-100 would underflow.
    let base = if F::WIDTH == 32 { for_powers(x, u) } else { u };
    let square = base * base;
    let high_terms = fma(square * u, horner(u, q), fma(d, u, d));

    // hi − excess = u + 1 − m. Subtractions keep the sign of a zero.
    let gap = m - one;
    let hi = u - gap;
    let excess = ((hi + gap) - u) + (m - (gap + one));
    hi - fma(base * F::nearest(-0.5), base, excess - high_terms)
}

#[inline(always)]
fn fast<F: Quick, V: Lanes<F>, const N: usize, const EDGES: bool>(
    x: V,
    [l, tail]: [F; 2],
    q: &[F; N],
) -> Estimate<F, V> {
    let (input, shifter) = (input::<F, V, EDGES>(x), shifter::<F, 1>());
    let step = Step::<F, V, 1>::fixed(input.x, F::radix::<E>().log2, shifter);
    let f = fma(step.n, -l, input.x); // Exact.
    let y = compensated([input.x, f, step.n, one_scaled(input, step)], tail, q);
    Estimate::certain(finish(input, step, y))
}

impl Kernel<f32> for Fast {
    const USUAL: f32 = USUAL;
    const PLATEAU: Option<[f32; 2]> = Some([VANISHING, -1.0]);
    const HEEDS_SUBNORMALS: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        fast::<_, V, _, EDGES>(x, LN_2_F32, &Q_F32)
    }
}

impl Kernel<f64> for Fast {
    const USUAL: f64 = USUAL as f64;
    const PLATEAU: Option<[f64; 2]> = Some([VANISHING as f64, -1.0]);
    const HEEDS_SUBNORMALS: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        fast::<_, V, _, EDGES>(x, EXP_F64.octave, &Q_F64)
    }
}

impl Kernel<f32> for Approx {
    const USUAL: f32 = USUAL;
    const PLATEAU: Option<[f32; 2]> = Some([VANISHING, -1.0]);
    const HEEDS_SUBNORMALS: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let (input, shifter) = (input::<_, V, EDGES>(x), shifter::<f32, 1>());
        let step = Step::<_, V, 1>::fixed(input.x, EXP_F32.log2, shifter);
        let r = fma(step.n, -EXP_F32.octave[0], input.x);
        let y = fma(r, horner(r, &P_APPROX), -(one_scaled(input, step) - 1.0));
        Estimate::certain(finish(input, step, y))
    }
}
