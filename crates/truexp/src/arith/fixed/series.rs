//! Power series.

use super::word::Word;

/// Σ `terms`\[i\] · (±r)^i at the scale of the terms, for r at 2^BITS. Its even and odd terms are summed
/// side by side, which halves the chain of products. Those after the first `fine` + 2 count for so
/// little that half of a word serves them.
#[inline(always)]
pub fn series<W: Word>(terms: &[[u128; 2]], fine: usize, r: W, negative: W) -> W {
    let (square, mut sums) = (r.mul_high(r), [W::new(0); 2]);
    for (i, &term) in terms.iter().enumerate().rev() {
        let higher = match i {
            _ if i + 2 >= terms.len() => W::new(0),
            _ if i >= fine => r.mul_leading(r).mul_leading(sums[i % 2]),
            _ => square.mul_high(sums[i % 2]),
        };
        sums[i % 2] = W::long(term) + higher;
    }
    let [even, odd] = sums;
    even + (r.mul_high(odd) ^ negative)
}
