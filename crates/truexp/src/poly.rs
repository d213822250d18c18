//! Polynomials.

use crate::float::Format;
use crate::lanes::Lanes;

/// c0 + x·(c1 + x·(…)), which takes the fewest operations.
#[inline(always)]
pub fn horner<F: Format, V: Lanes<F>, const N: usize>(x: V, c: &[F; N]) -> V {
    let mut sum = x.splat(c[N - 1]);
    for i in (0..N - 1).rev() {
        sum = sum.fused(x, x.splat(c[i]));
    }
    sum
}
