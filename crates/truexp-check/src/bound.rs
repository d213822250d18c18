//! What each tier promises.

use crate::Real;
use crate::function::Function;
use crate::oracle::Truth;

/// A limit on the error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// The nearest float.
    CorrectlyRounded,
    /// Less than this many ulps.
    Ulps(f64),
    /// This relative error at most, plus one least subnormal.
    Relative(f64),
}

impl Bound {
    /// Whether `y` keeps the bound at `x`, and the promises that all tiers share.
    #[inline]
    pub fn admits<F: Real>(self, function: &Function, x: F, y: F, truth: &Truth<F>) -> bool {
        if y.canonical() == truth.nearest.canonical() {
            return true;
        }
        let within = match self {
            Self::CorrectlyRounded => false,
            Self::Ulps(limit) => truth.ulps(y) < limit,
            Self::Relative(limit) => truth.relative(y) <= limit,
        };
        let same_sign = (y.pattern() ^ truth.nearest.pattern()) & F::SIGN == 0;
        let deep_underflow = truth.nearest.into() == 0.0 && truth.residual.abs() < 0.25;
        within && same_sign && !deep_underflow && !(function.is_exact_point)(x.into())
    }
}
