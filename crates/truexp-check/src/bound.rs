//! What each tier promises.

pub use truexp::internal::Bound;

use crate::Real;
use crate::arguments::Arguments;
use crate::function::Function;
use crate::oracle::Truth;

/// A bound, and where it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    /// The limit on the error.
    pub bound: Bound,
    /// For a published method, the inputs on which it keeps the bound, and nothing more. It rounds
    /// all others correctly.
    pub range: Option<[f64; 2]>,
    /// Whether its results rise and fall only where the function does.
    pub is_monotonic: bool,
}

impl From<Bound> for Promise {
    fn from(bound: Bound) -> Self {
        Self { bound, range: None, is_monotonic: false }
    }
}

impl Promise {
    /// Whether `y` keeps the bound at `x`, and the promises that all tiers share.
    #[inline]
    pub fn admits<F: Real>(
        self,
        function: &Function,
        x: Arguments<F>,
        y: F,
        truth: &Truth<F>,
    ) -> bool {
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
            return within && (least..=greatest).contains(&x[0].into());
        }
        let same_sign =
            (y.pattern() ^ truth.nearest.pattern()) & F::SIGN == 0 || function.cancelled.is_some();
        let deep_underflow = truth.nearest.into() == 0.0 && truth.residual.abs() < 0.25;
        let in_image = (function.image[0]..=function.image[1]).contains(&y.into());
        within
            && same_sign
            && in_image
            && !deep_underflow
            && !(function.is_exact_point)(x.map(F::into).ends)
    }
}
