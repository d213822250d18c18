//! The exact tier for f32 by way of f64, in half turns: x/π = n + f.

use super::constants::polynomials::{P_QUARTER_COS, P_QUARTER_SIN, P_WIDE};
use super::constants::reduction::HALF_TURNS;
use super::functions::Wave;
use super::reduction::{addend, nearest_zero};
use crate::arith::poly::{contractible, estrin, horner};
use crate::arith::shifter;
use crate::format::Format;
use crate::lanes::{Lanes, PairTable, column, fma, mul_add};
use crate::on_halves;

/// How far, in its own ulps, a result may lie from the true value. The sweep shows that this is enough.
pub const ULPS: u64 = 1 << 12;

/// 1/π.
const INVERSE: [f64; 2] = HALF_TURNS[0];

/// 1/π, less what gives whole turns to a widened x. Eight binades share an entry.
#[inline(always)]
fn inverse_for<V: Lanes<f64>>(x: V) -> (V, V) {
    static TABLE: PairTable<16> = PairTable(HALF_TURNS);
    let index = x.abs().max(x.number(2.0)).shr_bits(f64::FRACTION_BITS + 3);
    if const { V::REGISTER_TABLE >= 16 } {
        (
            index.lookup(const { &column::<16>(&HALF_TURNS, 0, [0, 1]) }),
            index.lookup(const { &column::<16>(&HALF_TURNS, 1, [0, 1]) }),
        )
    } else {
        index.lookup_pair(&TABLE.0)
    }
}

/// x · (`high` + `low`) − n, for a widened x.
#[inline(always)]
fn fraction<V: Lanes<f64>>(x: V, (high, low): (V, V), n: V) -> V {
    if const { V::FUSED } {
        return fma(x, low, fma(x, high, -n));
    }
    // x has 24 bits, so the first two products are exact.
    let head = high.and_bits(x.splat_bits(u64::MAX << 24));
    (x * head - n) + x * (high - head) + x * low
}

#[inline(always)]
fn half<G: Wave, const ANYWHERE: bool, V: Lanes<f64>>(x: V) -> V {
    let inverse = if const { ANYWHERE } {
        inverse_for(x)
    } else {
        (x.splat(INVERSE[0]), x.splat(INVERSE[1]))
    };
    let (n, sign) = nearest_zero::<G, f64, V>(mul_add(x, inverse.0, addend::<G, f64>()));
    let f = fraction(x, inverse, n);
    f.add_bits(sign) * horner(contractible(f * f), &P_WIDE).0
}

/// The function, below [`HUGE`](super::reduction::HUGE).
#[inline(always)]
pub fn wave<G: Wave, V: Lanes<f32>>(x: V) -> [V::Wide; 2] {
    on_halves!(x, half::<G, false, _>)
}

/// The function, for any x that is finite.
#[inline(always)]
pub fn anywhere<G: Wave, V: Lanes<f32>>(x: V) -> [V::Wide; 2] {
    x.apart(
        #[inline(always)]
        |x| on_halves!(x, half::<G, true, _>),
    )
}

#[inline(always)]
fn by_quarters<V: Lanes<f64>>(x: V) -> [V; 3] {
    let z = mul_add(x, INVERSE[0], const { shifter::<f64>(1) });
    let f =
        fraction(x, (x.splat(INVERSE[0]), x.splat(INVERSE[1])), z - const { shifter::<f64>(1) });
    let square = contractible(f * f);
    if const { V::IS_SCALAR } {
        [z, f * estrin(square, &P_QUARTER_SIN).0, estrin(square, &P_QUARTER_COS).0]
    } else {
        [z, f * horner(square, &P_QUARTER_SIN).0, horner(square, &P_QUARTER_COS).0]
    }
}

/// Lanes whose low bits count the quarter turns, and the sine and the cosine of what those leave of x.
#[inline(always)]
pub fn both<V: Lanes<f32>>(x: V) -> (V, [[V::Wide; 2]; 2]) {
    let [low, high] = on_halves!(x, by_quarters);
    (V::narrow_bits([low[0], high[0]]), [[low[1], high[1]], [low[2], high[2]]])
}
