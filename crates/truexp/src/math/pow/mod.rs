//! x^y = e^(y · ln x), with the logarithm to so many more bits that y cannot magnify its error.
//!
//! | File | Holds |
//! |---|---|
//! | `single.rs` | f32, by way of f64. Only its scalars read tables. |
//! | `double.rs` | f64, from the double words of [`log`](super::log) and [`exp`](super::exp) |
//! | `function.rs`, `special.rs` | What the types share: the tiers, the fast domain, and C's Annex F |
//! | `accurate.rs` | The exact tier's accurate path, with its exact results and ties |
//! | `whole.rs` | A short cut to most of those |

mod accurate;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod polynomials;
}
pub mod double;
mod function;
pub mod single;
mod special;
mod whole;

pub use function::{Exact, Fast};
