//! The timer of the benchmark, which `truexp audit` also uses.

mod fresh;
mod race;

pub use fresh::{Fresh, Placed};
pub use race::{Times, race, race_for};
