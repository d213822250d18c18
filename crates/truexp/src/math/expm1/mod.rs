//! e^x − 1 = 2^k · (e^x / 2^k − m), with m = 2^-k, and the reduction of [`exp`](super::exp).

mod accurate;
mod approx;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
pub(crate) mod constants {
    pub mod polynomials;
}
pub mod exact;
pub(crate) mod fast;
pub(crate) mod function;

pub use approx::Approx;
pub use exact::Exact;
pub use fast::Fast;
