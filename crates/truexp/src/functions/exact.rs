//! The exact tier's test that a sum rounds correctly.

use super::edges::Input;
use super::step::Step;
use crate::constants::exact::{RAISED_MARGIN_F64, STRETCH_F64, WIDTH_F64};
use crate::float::Format;
use crate::kernel::Estimate;
use crate::lanes::{Lanes, fma, mul_add};

/// hi + lo, unevaluated.
#[derive(Clone, Copy)]
pub struct Sum<V> {
    /// Within a thousandth of the sum.
    pub hi: V,
    /// The rest.
    pub lo: V,
}

/// A type's rounding test.
pub trait Bracket: Format {
    /// Two roundings of a sum on a grid of N, which are equal only if they are the correctly rounded result.
    fn bracket<V: Lanes<Self>, const N: usize>(sum: Sum<V>) -> (V, V);
    /// The same for a sum from [`raise`], which has one more rounding error.
    fn bracket_raised<V: Lanes<Self>, const N: usize>(sum: Sum<V>, floor: V) -> (V, V);
}

impl Bracket for f32 {
    /// The error grows with u², as lo does, so a margin in proportion to lo doubts a third as many
    /// lanes as a fixed one, and in fewer operations. The sweep shows that it is wide enough.
    #[inline(always)]
    fn bracket<V: Lanes<f32>, const N: usize>(Sum { hi, lo }: Sum<V>) -> (V, V) {
        let margin = if N == 8 { 4.0 } else { 8.0 } * f32::EPSILON;
        (fma(lo, 1.0 - margin, hi), fma(lo, 1.0 + margin, hi))
    }
    #[inline(always)]
    fn bracket_raised<V: Lanes<f32>, const N: usize>(sum: Sum<V>, _: V) -> (V, V) {
        Self::bracket::<V, N>(sum)
    }
}

impl Bracket for f64 {
    /// The tables' repairs carry a bias that makes every sum a lower bound.
    #[inline(always)]
    fn bracket<V: Lanes<f64>, const N: usize>(Sum { hi, lo }: Sum<V>) -> (V, V) {
        (hi + lo, hi + (lo + WIDTH_F64))
    }
    #[inline(always)]
    fn bracket_raised<V: Lanes<f64>, const N: usize>(Sum { hi, lo }: Sum<V>, floor: V) -> (V, V) {
        let margin = mul_add(floor, 2.0 * f64::EPSILON * f64::EPSILON, RAISED_MARGIN_F64);
        (hi + (lo - margin), hi + (lo + margin))
    }
}

/// `floor` + `sum`, where `floor` is zero or above half of hi, so that hi's part loses nothing.
#[inline(always)]
pub fn raise<F: Format, V: Lanes<F>>(sum: Sum<V>, floor: V) -> Sum<V> {
    let hi = floor + sum.hi;
    Sum { hi, lo: ((floor - hi) + sum.hi) + sum.lo }
}

/// `sum` · 2^k, correctly rounded in the lanes that it settles.
#[inline(always)]
pub fn round<F: Bracket, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
    sum: Sum<V>,
) -> Estimate<F, V> {
    if EDGES {
        let floor = input.floor(step);
        let (y, other) = F::bracket_raised::<V, N>(raise(sum, floor), floor);
        Estimate { value: input.scale_above(y, floor, step), settled: Some(y.same_bits(other)) }
    } else {
        let (y, other) = F::bracket::<V, N>(sum);
        Estimate { value: step.scale(y), settled: Some(y.same_bits(other)) }
    }
}

/// [`round`] for a usual input, and a sum on the [`Full`](super::grids::Full) grid.
#[inline(always)]
pub fn round_full<V: Lanes<f64>>(
    step: Step<f64, V, 256>,
    Sum { hi, lo }: Sum<V>,
) -> Estimate<f64, V> {
    let (y, other) = (hi + lo, hi + fma(lo, STRETCH_F64, WIDTH_F64));
    Estimate { value: step.scale(y), settled: Some(y.same_bits(other)) }
}
