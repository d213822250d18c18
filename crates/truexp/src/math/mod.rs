//! The mathematics: a folder for each family of functions.

pub mod cexp;
pub mod erf;
pub mod exp;
pub mod expm1;
pub mod gated;
pub mod gaussian;
pub mod hyperbolic;
pub mod log;
pub mod pow;
pub mod sigmoid;
pub mod softplus;
pub mod symmetric;
pub mod trig;
