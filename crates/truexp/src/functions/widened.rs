//! The exact tier for f32 by way of f64, which is accurate enough to need no test.

use super::edges::Input;
use super::step::{Powers, Step};
use crate::constants::exact::{P_OCTAVE, Q_WIDENED, T_WIDENED};
use crate::lanes::{Lanes, mul_add};
use crate::poly::{estrin, horner, loose};

static TABLE: Powers<f64, 256> = Powers::doubles(T_WIDENED);

/// 2^(n + f).
#[inline(always)]
pub fn exp2<V: Lanes<f64>>(step: Step<f64, V, 256>, f: V) -> V {
    let t = step.scaled_entry(&TABLE);
    mul_add(t * f, estrin(loose(f), &Q_WIDENED).0, t)
}

/// e^r − 1 over a whole octave, with no table.
#[inline(always)]
pub fn expm1<V: Lanes<f64>>(r: V) -> V {
    let p = if V::COUNT == 1 && !V::IN_LOOP {
        estrin(loose(r), &P_OCTAVE)
    } else {
        horner(loose(r), &P_OCTAVE)
    };
    // Negating twice keeps the sign of a zero.
    -mul_add(-(r * r), p.0, -r)
}

/// `parts` plus a floor, and that floor: the least normal number where the result is subnormal.
/// Beside it, such a result keeps its bits, and is not flushed.
#[inline(always)]
pub fn raise<V: Lanes<f32>, const EDGES: bool>(
    input: Input<f32, V, EDGES>,
    parts: [V::Wide; 2],
) -> ([V::Wide; 2], V) {
    if !EDGES {
        return (parts, input.x.splat_bits(0));
    }
    let floor = input.where_subnormal(input.x.splat(f32::MIN_POSITIVE));
    let [low, high] = floor.widen();
    ([parts[0] + low, parts[1] + high], floor)
}

/// The f32 nearest to each of `parts`.
#[inline(always)]
pub fn narrow<V: Lanes<f32>, const EDGES: bool>(
    input: Input<f32, V, EDGES>,
    parts: [V::Wide; 2],
) -> V {
    let (parts, floor) = raise(input, parts);
    if EDGES { input.finish(V::narrow(parts).sub_bits(floor)) } else { V::narrow(parts) }
}

/// Narrowing drops these bits of an f64.
pub const DROPPED: u64 = (1 << 29) - 1;

/// Where the dropped bits of `parts` are further than `margin` from `boundary`.
#[inline(always)]
pub fn is_clear<V: Lanes<f32>>(parts: [V::Wide; 2], boundary: u64, margin: u64) -> V::Mask {
    let low = V::narrow_bits(parts);
    let past = low.add_bits(low.splat_bits(boundary + margin)).and_bits(low.splat_bits(DROPPED));
    low.splat_bits(2 * margin).lt_bits(past)
}

/// `y`, but for the few inputs whose results lie too near a tie for f64. Each of `close_calls` is
/// such an input and its result. The sweep shows that there are no others.
#[inline(always)]
pub fn correct<V: Lanes<f32>>(x: V, mut y: V, close_calls: &[[f32; 2]]) -> V {
    for &[input, result] in close_calls {
        y = V::select(x.same_bits(x.splat(input)), x.splat(result), y);
    }
    y
}
