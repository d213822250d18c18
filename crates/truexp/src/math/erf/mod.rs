//! erf and erfc.
//!
//! | File | Holds |
//! |---|---|
//! | `exact.rs` | The exact tier, in every direction |
//! | `fast.rs` | The `fast` tier, for f32 |
//! | `functions.rs` | The two functions |
//! | `special.rs` | The ends of their range, and tiny arguments |
//! | `pieces.rs` | The exact tier for f64, from tables of erf and of ln erfc |
//! | `tangents.rs` | The exact tier of erf for f32, where there is FMA |
//! | `widened.rs` | f32 by way of f64, from quotients of polynomials |
//! | `accurate.rs` | The exact tier's accurate path |

mod accurate;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod accurate;
    pub mod pieces;
    pub mod single;
}
mod exact;
mod fast;
mod functions;
pub mod pieces;
mod special;
mod tangents;
mod widened;

pub use exact::Exact;
pub use fast::Fast;
pub use functions::{Erf, Erfc};
