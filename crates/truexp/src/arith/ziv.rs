//! Ziv's rounding test: if both ends of an interval round alike, so does the true value inside it.

use super::double_word::{DoubleWord, fast_two_sum};
use super::rounding::Rounding;
use crate::format::Format;
use crate::lanes::{Lanes, fma, mul_add};

/// A kernel's `O` results, of which a few lanes may need the accurate path.
#[derive(Clone, Copy)]
pub struct Estimate<F: Format, V: Lanes<F>, const O: usize = 1> {
    /// Right in every lane that passed.
    pub values: [V; O],
    /// The lanes that passed. `None` says that all did.
    pub passed: Option<V::Mask>,
}

impl<F: Format, V: Lanes<F>> Estimate<F, V> {
    /// A result that is right in every lane.
    #[inline(always)]
    pub fn certain(value: V) -> Self {
        Self { values: [value], passed: None }
    }

    /// A result that is right where the mask is true.
    #[inline(always)]
    pub fn tested(value: V, passed: V::Mask) -> Self {
        Self { values: [value], passed: Some(passed) }
    }

    /// The result.
    #[inline(always)]
    pub fn value(self) -> V {
        self.values[0]
    }

    /// Another result, which is right where this one is.
    #[inline(always)]
    pub fn with_value(self, value: V) -> Self {
        Self { values: [value], ..self }
    }

    /// The same, but for the lanes in which `value` is `known` to be right.
    #[inline(always)]
    pub fn or(self, known: V::Mask, value: V) -> Self {
        let y = V::select(known, value, self.value());
        let Some(passed) = self.passed else { return Self::certain(y) };
        Self::tested(y, V::either(known, passed))
    }
}

impl<F: Format, V: Lanes<F>, const O: usize> Estimate<F, V, O> {
    /// The same, with the lanes failed where `passed` is false.
    #[inline(always)]
    pub fn and(self, passed: Option<V::Mask>) -> Self {
        let passed = match (self.passed, passed) {
            (Some(before), Some(now)) => Some(V::both(before, now)),
            (before, now) => before.or(now),
        };
        Self { passed, ..self }
    }
}

/// A true value within `factor` · `weight` of y.
#[derive(Clone, Copy)]
pub struct Enclosure<F, V> {
    /// The sum.
    pub y: DoubleWord<V>,
    /// Never negative.
    pub weight: V,
    /// A constant.
    pub factor: F,
}

/// The test, from the rounded ends of the interval.
#[inline(always)]
fn agree<F: Format, V: Lanes<F>>(one_end: V, other_end: V) -> Estimate<F, V> {
    Estimate::tested(one_end, one_end.same_bits(other_end))
}

/// Rounds a true value within `margin` of y. A y of −0 with no margin keeps its sign, and fails.
#[inline(always)]
pub fn within<F: Format, V: Lanes<F>>(y: DoubleWord<V>, margin: V) -> Estimate<F, V> {
    let [lower, upper] = ends(y, margin);
    agree(lower, upper)
}

/// [`within`] at the cost of one more operation, with which −0 passes.
#[inline(always)]
pub fn within_or_zero<F: Format, V: Lanes<F>>(y: DoubleWord<V>, margin: V) -> Estimate<F, V> {
    let [lower, upper] = ends(y, margin);
    agree(lower + F::default(), upper).with_value(lower)
}

/// y ∓ `margin`, each rounded.
#[inline(always)]
pub fn ends<F: Format, V: Lanes<F>>(DoubleWord { hi, lo }: DoubleWord<V>, margin: V) -> [V; 2] {
    [hi - (margin - lo), hi + (lo + margin)]
}

/// Rounds a true value within `factor` · `weight` of y.
#[inline(always)]
pub fn within_product<F: Format, V: Lanes<F>>(
    y: DoubleWord<V>,
    weight: V,
    factor: F,
) -> Estimate<F, V> {
    agree(y.hi + mul_add(weight, -factor, y.lo), y.hi + mul_add(weight, factor, y.lo))
}

/// Rounds a true value within `part` · |lo| of y.
#[inline(always)]
pub fn within_part_of_lo<F: Format, V: Lanes<F>>(y: DoubleWord<V>, part: f64) -> Estimate<F, V> {
    agree(fma(y.lo, F::nearest(1.0 - part), y.hi), fma(y.lo, F::nearest(1.0 + part), y.hi))
}

/// Rounds a true value between y and hi + `upper_lo`.
#[inline(always)]
pub fn from_below<F: Format, V: Lanes<F>>(y: DoubleWord<V>, upper_lo: V) -> Estimate<F, V> {
    agree(y.rounded(), y.hi + upper_lo)
}

/// Rounds toward zero a true value within `margin` of y. A lane passes only if it is inexact.
#[inline(always)]
pub fn toward_zero<F: Format, V: Lanes<F>>(y: DoubleWord<V>, margin: V) -> Estimate<F, V> {
    let DoubleWord { hi, lo } = fast_two_sum(y.hi, y.lo);
    // The sum of two patterns has its sign bit set if one of them has.
    let overshot = hi.sign_bit().add_bits(lo).shr_bits(F::WIDTH - 1);
    Estimate::tested(hi.sub_bits(overshot), margin.lt(lo.abs()))
}

/// [`toward_zero`] if `TRUNCATED`, and else [`within`].
#[inline(always)]
pub fn round<const TRUNCATED: bool, F: Format, V: Lanes<F>>(
    (y, margin): (DoubleWord<V>, V),
) -> Estimate<F, V> {
    if const { TRUNCATED } { toward_zero(y, margin) } else { within(y, margin) }
}

/// What to add to the pattern of an inexact result that was rounded toward zero, to round it as
/// `rounding` says. That is not to nearest.
#[inline(always)]
pub fn step_outward<F: Format, V: Lanes<F>>(truncated: V, rounding: Rounding) -> V {
    let if_negative = truncated.splat_bits(matches!(rounding, Rounding::Down) as u64);
    let if_positive = truncated.splat_bits(matches!(rounding, Rounding::Up) as u64);
    V::select(truncated.lt_bits(truncated.splat_bits(0)), if_negative, if_positive)
}

/// Narrowing to f32 drops these bits of an f64.
const DROPPED: u64 = (1 << 29) - 1;

/// Rounds to f32 a true value within `ulps` of an f64.
#[inline(always)]
pub fn narrow<V: Lanes<f32>>(y: [V::Wide; 2], ulps: u64) -> Estimate<f32, V> {
    Estimate::tested(V::narrow(y), is_clear_of::<V>(y, 1 << 28, ulps))
}

/// The same toward zero. A lane passes only if it is inexact.
#[inline(always)]
pub fn narrow_toward_zero<V: Lanes<f32>>(y: [V::Wide; 2], ulps: u64) -> Estimate<f32, V> {
    let kept = y[0].splat_bits(!DROPPED);
    let truncated = V::narrow([y[0].and_bits(kept), y[1].and_bits(kept)]);
    Estimate::tested(truncated, is_clear_of::<V>(y, 0, ulps))
}

/// [`narrow_toward_zero`] if `TRUNCATED`, and else [`narrow`].
#[inline(always)]
pub fn round_wide<const TRUNCATED: bool, V: Lanes<f32>>(
    y: [V::Wide; 2],
    ulps: u64,
) -> Estimate<f32, V> {
    if const { TRUNCATED } { narrow_toward_zero::<V>(y, ulps) } else { narrow(y, ulps) }
}

/// The same for a positive y whose result may be subnormal. Beside the least normal number, that is not flushed.
#[inline(always)]
pub fn round_wide_anywhere<const TRUNCATED: bool, V: Lanes<f32>>(
    [low, high]: [V::Wide; 2],
    ulps: u64,
) -> Estimate<f32, V> {
    let least = low.number(f32::MIN_POSITIVE.into());
    let floor = [least.keep(low.lt_bits(least)), least.keep(high.lt_bits(least))];
    let y = round_wide::<TRUNCATED, V>([low + floor[0], high + floor[1]], ulps);
    y.with_value(y.value().sub_bits(V::narrow(floor)))
}

/// Where the dropped bits of y are further than `ulps` from `boundary`.
#[inline(always)]
fn is_clear_of<V: Lanes<f32>>(y: [V::Wide; 2], boundary: u64, ulps: u64) -> V::Mask {
    let low = V::narrow_bits(y);
    let past = low.add_bits(low.splat_bits(boundary + ulps)).and_bits(low.splat_bits(DROPPED));
    low.splat_bits(2 * ulps).lt_bits(past)
}
