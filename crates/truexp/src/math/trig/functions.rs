//! What the tiers share: the two functions, their zeros, and their special cases.

use super::accurate::sin;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::arith::shifter;
use crate::arith::tiny::unless_tiny;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::{Function, Kernel};
use crate::lanes::Lanes;

/// Sine or cosine.
pub trait Wave: Copy + Default + Send + Sync + 'static {
    /// Whether the argument moves on by a quarter turn.
    const IS_COSINE: bool;
}

/// sin x.
#[derive(Clone, Copy, Default)]
pub struct Sine;

/// cos x.
#[derive(Clone, Copy, Default)]
pub struct Cosine;

impl Wave for Sine {
    const IS_COSINE: bool = false;
}

impl Wave for Cosine {
    const IS_COSINE: bool = true;
}

impl<G: Wave> Function for G {
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
        (F::WIDTH == 32 && rounding == Rounding::Nearest).then(|| sin(x, G::IS_COSINE))
    }

    #[inline(always)]
    fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
        x.size_bits() == 0
    }
}

/// Declares all of `Kernel` but its fast path, from the bound of the fast domain.
macro_rules! wave_domain {
    ($wave:ident, below: $bound:expr) => {
        type Function = $wave;

        const FAST_DOMAIN: [$crate::kernel::Interval<f32>; 1] =
            [$crate::kernel::Interval::below($bound)];
        const PADDING: [f64; 1] = [0.0];
        const CARRIES_NAN: bool = true;
        const HEEDS_SUBNORMALS: bool = !$wave::IS_COSINE;

        #[inline(always)]
        fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
            super::functions::special_cases::<$wave, V>(self, $bound, x)
        }
    };
}
pub(super) use wave_domain;

/// A kernel's fast path, which holds below `bound`, for any x.
#[inline(always)]
pub fn special_cases<G: Wave, V: Lanes<f32>>(
    kernel: impl Kernel<f32>,
    bound: f64,
    x: V,
) -> Estimate<f32, V> {
    // This step carries infinity and NaN, whose results are right, round to the negative integers.
    let binade = x.splat(f32::MIN_POSITIVE);
    let in_reach = x.abs().add_bits(binade).lt_bits(x.number(2.0 * bound));
    // The polynomial of a large argument would overflow.
    let y = kernel.fast_path([if const { V::MAY_TRAP } { x.keep(in_reach) } else { x }]);
    let value = if const { G::IS_COSINE } { y.value() } else { unless_tiny(x, y.value()) };
    y.with_value(value).and(Some(in_reach))
}

/// What [`nearest_zero`] wants added to x/π.
#[inline(always)]
pub fn addend<G: Wave, F: Format>() -> F {
    F::nearest(const { if G::IS_COSINE { 0.5 } else { shifter::<F>(0) } })
}

/// The n for which n·π is the function's nearest zero, and a sign bit if it falls there.
#[inline(always)]
pub fn nearest_zero<G: Wave, F: Format, V: Lanes<F>>(sum: V) -> (V, V) {
    let shifter = F::nearest(const { shifter::<F>(0) });
    let z = if const { G::IS_COSINE } { sum + shifter } else { sum };
    let n = z - shifter;
    (if const { G::IS_COSINE } { n - F::nearest(0.5) } else { n }, z.shl_bits(F::WIDTH - 1))
}
