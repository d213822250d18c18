//! The exact tier for f32 by way of f64, which is accurate enough to need no test.

use super::base::{Base, WidenedBase};
use super::constants::exact::{P_OCTAVE, Q_WIDENED, T_WIDENED};
use super::reduction::{Exponent, Powers};
use super::special::Clamped;
use crate::arith::poly::{contractible, estrin, horner};
use crate::lanes::{Lanes, mul_add};
use crate::on_halves;

static TABLE: Powers<f64, 256> = Powers::doubles(T_WIDENED);

/// b^x in f64.
#[inline(always)]
pub fn power<B: WidenedBase, V: Lanes<f32>>(x: V) -> [V::Wide; 2] {
    on_halves!(x, half::<B, _>)
}

#[inline(always)]
fn half<B: WidenedBase, V: Lanes<f64>>(x: V) -> V {
    if const { V::IN_LOOP } {
        let (power, p) = by_octaves::<B, V>(x);
        return mul_add(power, p, power);
    }
    let (n, [high, low]) = (Exponent::near::<256>(x, <B as Base<f64>>::CONSTANTS.log2_b), B::LOG2);
    // Exact, since `high` has 29 bits.
    let f = x * high - n.n;
    let f = if const { <B as Base<f64>>::IS_TWO } { f } else { f + x * low };
    by_table(n, f, &Q_WIDENED)
}

/// 2^(n + f) = t · (1 + f·Q(f)), for n in steps of 1/256.
#[inline(always)]
pub fn by_table<V: Lanes<f64>, const N: usize>(n: Exponent<f64, V>, f: V, q: &[f64; N]) -> V {
    let t = n.scaled_entry(&TABLE);
    mul_add(t * f, estrin(contractible(f), q).0, t)
}

/// 2^k and p, with b^x = 2^k · (1 + p). It reads no table.
#[inline(always)]
pub fn by_octaves<B: Base<f64>, V: Lanes<f64>>(x: V) -> (V, V) {
    let (n, [ln2_hi, ln2_lo]) =
        (Exponent::near::<1>(x, B::CONSTANTS.log2_b), B::CONSTANTS.short_ln2);
    let r = mul_add(n.n, -ln2_hi, x) * B::CONSTANTS.ln_b[0];
    let r = if const { B::IS_TWO } { r } else { mul_add(n.n, -ln2_lo, r) };
    let q = if const { V::IS_SCALAR } {
        estrin(contractible(r), &P_OCTAVE)
    } else {
        horner(contractible(r), &P_OCTAVE)
    };
    (n.power(), mul_add(r * r, q.0, r))
}

/// y plus a floor, and that floor: the least normal number where the result is subnormal. Beside it,
/// such a result keeps its bits, and is not flushed.
#[inline(always)]
pub fn raise<V: Lanes<f32>>(input: Clamped<f32, V>, y: [V::Wide; 2]) -> ([V::Wide; 2], V) {
    let floor = input.where_subnormal(input.x.splat(f32::MIN_POSITIVE));
    let [low, high] = floor.widen();
    ([y[0] + low, y[1] + high], floor)
}

/// The f32 nearest to y, for any input.
#[inline(always)]
pub fn narrow<V: Lanes<f32>>(input: Clamped<f32, V>, y: [V::Wide; 2]) -> V {
    let (y, floor) = raise(input, y);
    input.finish(V::narrow(y).sub_bits(floor))
}

/// y, but for the few inputs that f64 misrounds.
#[inline(always)]
pub fn with_exceptional_cases<B: WidenedBase, V: Lanes<f32>>(x: V, mut y: V) -> V {
    let mut cases = B::EXCEPTIONAL_CASES;
    while let [[input, result], rest @ ..] = cases {
        (y, cases) = (V::select(x.same_bits(x.splat(*input)), x.splat(*result), y), rest);
    }
    y
}
