//! Power series.

use super::word::Word;

/// [`series_of`] constants.
#[inline(always)]
pub fn series<W: Word>(terms: &[[u128; 2]], fine: usize, r: W, negative: W) -> W {
    series_of(terms.iter().map(|&term| W::long(term)), fine, r, negative)
}

/// Σ `terms`\[i\] · (±r)^i at the scale of the terms, for r at 2^BITS. Its even and odd terms are summed
/// side by side, which halves the chain of products. Those after the first `fine` + 2 count for so
/// little that half of a word serves them.
#[inline(always)]
pub fn series_of<W: Word>(
    terms: impl DoubleEndedIterator<Item = W> + ExactSizeIterator,
    fine: usize,
    r: W,
    negative: W,
) -> W {
    let (count, square, mut sums) = (terms.len(), r.mul_high(r), [W::new(0); 2]);
    for (i, term) in terms.enumerate().rev() {
        let higher = match i {
            _ if i + 2 >= count => W::new(0),
            _ if i >= fine => r.mul_leading(r).mul_leading(sums[i % 2]),
            _ => square.mul_high(sums[i % 2]),
        };
        sums[i % 2] = term + higher;
    }
    let [even, odd] = sums;
    even + (r.mul_high(odd) ^ negative)
}
