//! Fixed-point arithmetic, in which accurate paths are written.
//!
//! It needs no FMA, no wider float and no rounding mode, and it has no branch.

mod pair;
mod round;
mod series;
mod word;

pub use pair::Pair;
pub use round::{Unpacked, round, round_between};
pub use series::{series, series_of};
pub use word::Word;
