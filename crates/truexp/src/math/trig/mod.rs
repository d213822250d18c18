//! sin x = ±sin r or ±cos r, where r is what a multiple of π or of π/2 leaves of x.
//!
//! cos x = sin(x + π/2). Large arguments fail in every tier, and the accurate path rounds them correctly.

mod accurate;
mod approx;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod accurate;
    pub mod polynomials;
}
mod exact;
mod fast;
mod functions;

pub use approx::Approx;
pub use exact::Exact;
pub use fast::Fast;
pub use functions::{Cosine, Sine};
