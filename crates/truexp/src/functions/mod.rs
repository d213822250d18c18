//! The mathematics: one file a function, over the steps that the exponentials share.

mod approx;
mod edges;
pub mod exact;
pub mod exp;
mod fast;
pub mod step;
