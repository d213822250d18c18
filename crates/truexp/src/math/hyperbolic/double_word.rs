//! The functions of |x| in f64, from a table of their values and slopes at x − r.

use super::constants::tables::{COSH, P_COSH, P_SINH, P_TANH, SINH, TANH, TANH_SLOPE};
use super::functions::Hyperbolic;
use crate::arith::double_word::DoubleWord;
use crate::arith::poly::{contractible, horner};
use crate::arith::shifter;
use crate::arith::tangent::{Sum, in_growing_steps, line};
use crate::format::power_of_two;
use crate::lanes::{Lanes, PairTable, mul_add, mul_add_or_fma};
use crate::math::exp::E;
use crate::math::exp::constants::exact::WIDTH_F64;
use crate::math::exp::double_word::{lower_bound, to_26_places};
use crate::math::exp::reduction::Exponent;
use crate::math::symmetric::negative_size;

/// The tables of sinh and cosh reach this far.
pub const TABULATED: f64 = 7.75;

/// See [`Sum::enclose`].
pub const ROUNDINGS: f64 = 13.5;

/// Lanes whose low bits name the entry for x, and r, which is exact.
#[inline(always)]
pub fn reduce<G: Hyperbolic, V: Lanes<f64>>(x: V) -> (V, V) {
    if const { G::IS_TANH } {
        return in_growing_steps::<6, V>(negative_size::<G, f64, V>(x));
    }
    // The factor keeps sinh over half of its first entry.
    let z = mul_add(x.abs(), 1.0 - power_of_two(-11), const { shifter::<f64>(5) });
    (z, x.abs() - (z - const { shifter::<f64>(5) }))
}

/// The function beside an entry: `math/hyperbolic/sum.g`. `STRICT` gives tanh the same bits everywhere.
#[inline(always)]
pub fn beside<G: Hyperbolic, const STRICT: bool, V: Lanes<f64>>(
    value: DoubleWord<V>,
    slope: DoubleWord<V>,
    r: V,
) -> Sum<V> {
    let square = r * r;
    let (cube, loose) = (square * r, contractible(square));
    let curve = if const { G::IS_TANH } {
        // tanh(a + r) = T + (1 − T²) · t / (1 + T·t), with T = tanh a and t = tanh r.
        let lack = cube
            * if const { STRICT } { horner(square, &P_TANH) } else { horner(loose, &P_TANH).0 };
        let bend = value.hi * (r - lack);
        -slope.hi * (mul_add_or_fma::<STRICT, _, _, _, _>(bend, r, lack) / (bend + 1.0))
    } else {
        let (odd, even) = (horner(loose, &P_SINH).0, horner(loose, &P_COSH).0);
        mul_add(value.hi, square * even, slope.hi * (cube * odd))
    };
    Sum { line: line::<STRICT, V>(value, slope, r), curve }
}

/// The function of |x| where a table has it, from the first result of [`reduce`].
#[inline(always)]
pub fn near<G: Hyperbolic, const STRICT: bool, V: Lanes<f64>>(x: V, index: &V) -> Sum<V> {
    static GROWING: [PairTable; 2] = [PairTable(SINH), PairTable(COSH)];
    static FLATTENING: [PairTable; 2] = [PairTable(TANH), PairTable(TANH_SLOPE)];
    let [first, second] = if G::IS_TANH { &FLATTENING } else { &GROWING };
    let tables = if G::IS_ODD { [&first.0, &second.0] } else { [&second.0, &first.0] };
    let [value, slope] = index.lookup_pairs_in_place(tables);
    let (value, slope) =
        (DoubleWord { hi: value.0, lo: value.1 }, DoubleWord { hi: slope.0, lo: slope.1 });
    beside::<G, STRICT, V>(value, slope, reduce::<G, V>(x).1)
}

/// [`Kernel::head_start`](crate::kernel::Kernel::head_start) for [`near`].
#[inline(always)]
pub fn head_start<G: Hyperbolic, V: Lanes<f64>>(x: V) -> Option<V> {
    if const { V::FUSED } { Some(reduce::<G, V>(x).0) } else { None }
}

/// Where the result is finite: n, and twice sinh |x| or cosh x over 2^k, with a bound on its error.
/// That bound is absolute, and so too wide for sinh of a tiny x.
#[inline(always)]
pub fn by_exp<G: Hyperbolic, V: Lanes<f64>>(x: V) -> (Exponent<f64, V>, (DoubleWord<V>, V)) {
    let (n, power) = lower_bound::<E, V>(x.abs());
    // ∓2^-2k, or zero where it no longer counts and might not be a normal number.
    let scale =
        x.number(if G::IS_ODD { -1.0 } else { 1.0 }).sub_bits(n.field()).sub_bits(n.field());
    (n, with_inverse::<G, V>(power, scale.keep(x.abs().lt_bits(x.number(64.0)))))
}

/// `power` + `scale` / `power`, from exp's lower bound: `math/hyperbolic/inverse.g`.
#[inline(always)]
pub fn with_inverse<G: Hyperbolic, V: Lanes<f64>>(
    power: DoubleWord<V>,
    scale: V,
) -> (DoubleWord<V>, V) {
    let inverse = scale.number(1.0) / power.rounded();
    // Their sum and their product are exact, with or without FMA.
    let (head, quotient) = (to_26_places(power.hi), to_26_places(scale * inverse));
    let rest = (power.hi - head) + power.lo;
    let remainder = mul_add(-quotient, rest, mul_add(-quotient, head, scale));
    // What the lower bound lacks counts up to twice in a difference, and once in a sum.
    let centre = if G::IS_ODD { WIDTH_F64 } else { WIDTH_F64 / 2.0 };
    let y = DoubleWord { hi: head + quotient, lo: mul_add(remainder, inverse, rest + centre) };
    (y, scale.number(centre + WIDTH_F64 / 2.0))
}
