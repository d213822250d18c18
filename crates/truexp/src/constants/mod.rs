//! Every table and coefficient. `math/regenerate` writes these modules.

#![allow(clippy::excessive_precision, clippy::approx_constant)]

pub mod exact;
pub mod exp;
pub mod fast;
pub mod fixed;
