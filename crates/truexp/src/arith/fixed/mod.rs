//! Fixed-point arithmetic, in which accurate paths are written.
//!
//! It needs no FMA, no wider float and no rounding mode, and it has no branch.

mod round;
mod word;

pub use round::{Unpacked, round};
pub use word::Word;
