//! log, log2, log10 and log1p: ln x = e·ln 2 − ln c + ln(1 + r).
//!
//! 1. **Reduce.** x = 2^e · m with m near 1. A table gives a short c near 1/m, so that r = m·c − 1 is exact.
//! 2. **Evaluate.** The table gives −ln c, and a polynomial ln(1 + r). Beside x = 1, c is 1, so nothing cancels.
//! 3. **Reconstruct.** The high parts add exactly, and the sum is multiplied by 1 / ln b.
//!
//! | File | Holds |
//! |---|---|
//! | `exact.rs`, `fast.rs`, `approx.rs` | The three tiers. The last two have no table. |
//! | `functions.rs` | The four functions |
//! | `reduction.rs`, `special.rs` | What the tiers share: e and m, and the ends of the domain |
//! | `double_word.rs`, `routes.rs` | The logarithm as a double word, and the tables that suit each machine |
//! | `widened.rs` | The exact tier for f32, by way of f64 |
//! | `accurate.rs`, `directed.rs` | The exact tier's accurate path, and its other directions |

pub(crate) mod accurate;
mod approx;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod accurate;
    pub mod bases;
    pub mod tables;
}
mod directed;
pub mod double_word;
mod exact;
pub mod fast;
pub mod functions;
pub mod reduction;
pub mod routes;
pub(crate) mod special;
pub mod widened;

pub use approx::Approx;
pub use exact::Exact;
pub use fast::Fast;
pub use functions::{E, OnePlus, Ten, Two};
