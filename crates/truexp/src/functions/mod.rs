//! The mathematics: one file a function, over the steps that the exponentials share.

pub mod cos;
pub mod exp;
pub mod exp10;
pub mod exp2;
pub mod expm1;
pub mod gaussian;
pub mod sigmoid;
pub mod sin;

mod approx;
pub mod edges;
pub mod exact;
mod fast;
pub mod grids;
pub mod inward;
pub mod power;
pub mod step;
pub mod widened;
