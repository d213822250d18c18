//! sin x = ±sin r or ±cos r, where r is what a multiple of π or of π/2 leaves of x. cos x = sin(x + π/2).
//!
//! | File | Holds |
//! |---|---|
//! | `exact.rs`, `fast.rs`, `approx.rs` | The three tiers. From 2^30 on, the last two give the first one's results. |
//! | `functions.rs` | The two functions |
//! | `reduction.rs`, `huge.rs` | r, below 2^30 and above |
//! | `quadrant.rs` | The function, from sin r and cos r |
//! | `special.rs` | What the tiers do outside their fast domains |
//! | `double_word.rs` | The exact tier for f64, from a table of sines and cosines |
//! | `widened.rs` | The exact tier for f32, by way of f64 |
//! | `accurate.rs`, `directed.rs` | The exact tier's accurate path, and its other directions |

mod accurate;
mod approx;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod accurate;
    pub mod polynomials;
    pub mod reduction;
}
mod directed;
pub mod double_word;
mod exact;
pub mod fast;
mod functions;
pub mod huge;
mod quadrant;
pub mod reduction;
mod special;
mod widened;

pub use approx::Approx;
pub use exact::Exact;
pub use fast::Fast;
pub use functions::{Cosine, Sine};
