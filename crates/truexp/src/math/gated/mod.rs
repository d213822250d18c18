//! x times a gate that rises from 0 to 1: silu, and both forms of gelu.
//!
//! The sweep checks f32, and `docs/accuracy.md` derives the bounds of f64.

#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod gelu;
}
mod kernel;
mod logistic;
mod normal;

pub use kernel::Fused;
pub use logistic::{GeluTanh, Silu};
pub use normal::Gelu;
