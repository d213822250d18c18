//! exp, exp2 and exp10: b^x = 2^k · 2^(j/N) · e^r.
//!
//! 1. **Reduce.** n = k + j/N is the multiple of 1/N nearest to x · log2 b, and r = x·ln b − n·ln 2.
//! 2. **Evaluate.** A table gives 2^(j/N), and a polynomial e^r.
//! 3. **Reconstruct.** k goes into the exponent field.
//!
//! | File | Holds |
//! |---|---|
//! | `exact.rs`, `fast.rs`, `approx.rs` | The three tiers |
//! | `functions.rs`, `base.rs` | The bases, and their constants |
//! | `reduction.rs`, `special.rs` | What the tiers share: n, and the ends of the range |
//! | `double_word.rs`, `widened.rs` | The exact tier's two ways to some 10 bits more than the type has |
//! | `of_sum.rs` | e^w for a w in two parts, on which other functions build |
//! | `scalar.rs` | The exact tier's shortest chain, for one f64 |
//! | `accurate.rs`, `directed.rs` | The exact tier's accurate path, and its other directions |

pub mod accurate;
mod approx;
pub mod base;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
pub(crate) mod constants {
    pub mod accurate;
    pub mod bases;
    pub mod exact;
    pub mod exceptional;
    pub mod fast;
}
pub mod directed;
pub mod double_word;
pub mod exact;
pub mod fast;
mod functions;
pub mod of_sum;
pub mod reduction;
mod scalar;
pub mod special;
pub mod widened;

pub use approx::Approx;

pub use exact::Exact;
pub use fast::Fast;
pub use functions::{E, Ten, Two};
