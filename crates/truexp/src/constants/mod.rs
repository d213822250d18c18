//! Every table and coefficient. `math/regenerate` writes these modules.

#![allow(clippy::excessive_precision, clippy::approx_constant)]

pub mod bases;
pub mod close_calls;
pub mod exact;
pub mod expm1;
pub mod fast;
pub mod fixed;
pub mod sin;
