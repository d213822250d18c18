//! ln(e^x + e^y) = max(x, y) + ln(1 + e^-|x − y|), and softplus, for which y is zero.
//!
//! The second term is the **excess**. For f32 the sweep of softplus checks it, and for f64 `math/softplus/excess.g`.

#[allow(clippy::excessive_precision)]
mod constants {
    pub mod polynomials;
}
pub mod excess;
mod kernels;

pub use kernels::{Fused, LogAddExp, Softplus};
