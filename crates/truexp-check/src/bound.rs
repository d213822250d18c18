//! What each tier promises.

use truexp::directed::Rounding;

use crate::Real;
use crate::function::Function;
use crate::oracle::Truth;

/// A limit on the error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// The nearest float.
    CorrectlyRounded,
    /// The float on one side.
    Directed(Rounding),
    /// Less than this many ulps.
    Ulps(f64),
    /// This relative error at most, plus one least subnormal.
    Relative(f64),
}

/// A bound, and where it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    /// The limit on the error.
    pub bound: Bound,
    /// For a published method, the inputs on which it keeps the bound, and nothing more. It rounds
    /// all others correctly.
    pub range: Option<[f64; 2]>,
}

impl From<Bound> for Promise {
    fn from(bound: Bound) -> Self {
        Self { bound, range: None }
    }
}

impl Promise {
    /// Whether `y` keeps the bound at `x`, and the promises that all tiers share.
    #[inline]
    pub fn admits<F: Real>(self, function: &Function, x: F, y: F, truth: &Truth<F>) -> bool {
        if let Bound::Directed(rounding) = self.bound {
            return y.canonical() == truth.rounded(function, x, rounding).canonical();
        }
        if y.canonical() == truth.nearest.canonical() {
            return true;
        }
        let within = match self.bound {
            Bound::CorrectlyRounded | Bound::Directed(_) => false,
            Bound::Ulps(limit) => truth.ulps(y) < limit,
            Bound::Relative(limit) => truth.relative(y) <= limit,
        };
        if let Some([least, greatest]) = self.range {
            return within && (least..=greatest).contains(&x.into());
        }
        let same_sign = (y.pattern() ^ truth.nearest.pattern()) & F::SIGN == 0;
        let deep_underflow = truth.nearest.into() == 0.0 && truth.residual.abs() < 0.25;
        let in_image = (function.image[0]..=function.image[1]).contains(&y.into());
        within && same_sign && in_image && !deep_underflow && !(function.is_exact_point)(x.into())
    }
}
