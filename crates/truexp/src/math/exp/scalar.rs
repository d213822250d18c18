//! The exact tier for one f64 with FMA, where the length of the chain counts: the polynomial does not
//! wait for the table, and only three FMAs follow the entry. `math/exp/scalar.g` proves the test.

use super::base::Base;
use super::constants::exact::{P_F64, RELATIVE_WIDTH_F64, SCALAR_PAIRS_F64};
use super::double_word::{Reduced, reduce, to_26_places};
use super::reduction::Exponent;
use crate::arith::poly::estrin;
use crate::arith::ziv::Estimate;
use crate::lanes::{Lanes, PairTable, fma};

/// b^x = t · (1 + d) · e^r, in the fast domain.
#[inline(always)]
pub fn fast_path<B: Base<f64>, V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
    static PAIRS: PairTable = PairTable(SCALAR_PAIRS_F64);
    let n = Exponent::near::<256>(x, B::CONSTANTS.log2_b);
    // 2^(j/256) = t · (1 + tail).
    let (t, tail) = n.z.lookup_pair(&PAIRS.0);
    let Reduced { r, d, .. } = reduce::<B, f64, V>(x, n, B::CONSTANTS.ln2, tail);

    // (1 + d) · e^r = 1 + head + w, from below.
    let (head, square, p) = (to_26_places(r), r * r, estrin(r, &P_F64));
    let w = fma(d, fma(square, p, r + 1.0), fma(square, p, r - head));

    // t can take 2^k at once, since t · w is never rounded, and so cannot underflow.
    let t = t.add_bits(n.field());
    let hi = fma(t, head, t);
    let (lower, upper) = (fma(t, w, hi), fma(t, w + RELATIVE_WIDTH_F64, hi));
    Estimate::tested(lower, lower.same_bits(upper))
}
