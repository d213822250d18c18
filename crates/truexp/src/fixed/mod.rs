//! The integer path: correctly rounded results from fixed-point arithmetic alone.
//!
//! It needs no FMA, no wider float and no rounding mode, and it has no branch.
//! `docs/accuracy.md` derives its error.

mod exp;
mod round;
mod sin;
mod word;

pub use exp::{Radix, expm1, power};
pub use round::Rounding;
pub use sin::sin;
pub use word::Word;
