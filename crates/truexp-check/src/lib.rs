//! Checks truexp against an oracle that shares no code with it. The tests, the command line and the
//! benchmark all use this crate.

pub mod arguments;
pub mod bound;
pub mod catalog;
pub mod computed;
pub mod function;
pub mod hard;
pub mod inputs;
pub mod number;
pub mod oracle;
pub mod routes;
pub mod sweep;
pub mod tally;

use core::fmt::Debug;

/// `f32` or `f64`, with what checks need of them.
pub trait Real: truexp::Float + Debug {
    /// Every function in every tier, and every published method, for this type.
    fn subjects() -> Vec<catalog::Subject<Self>>;

    /// The bit pattern, with one pattern for all NaNs.
    fn canonical(self) -> u64 {
        if self.into().is_nan() { Self::QUIET_NAN } else { self.pattern() }
    }
}

impl Real for f32 {
    fn subjects() -> Vec<catalog::Subject<Self>> {
        catalog::singles()
    }
}

impl Real for f64 {
    fn subjects() -> Vec<catalog::Subject<Self>> {
        catalog::doubles()
    }
}
