//! The exceptions of IEEE 754, as they follow from a function's arguments and result.

use super::traits::Function;
use crate::format::Format;

/// An exception that a program can test for, or trap. Inexact is not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exception {
    /// An argument is outside the domain, or a signalling NaN.
    Invalid,
    /// The arguments are a pole.
    DivideByZero,
    /// The result is too large.
    Overflow,
    /// The result is tiny and inexact.
    Underflow,
}

impl Exception {
    /// The exception that is due where y is the result at x, rounded to nearest. This works on
    /// patterns, and raises nothing.
    #[inline(always)]
    pub fn due<G: Function<I>, F: Format, const I: usize>(x: [F; I], y: F) -> Option<Self> {
        let any = |test: &dyn Fn(u64) -> bool| x.iter().any(|x| test(x.size_bits()));
        let size = y.size_bits();
        if any(&|size| size > F::INFINITE) {
            let is_signalling = |size| size > F::INFINITE && size < F::QUIET_NAN;
            any(&is_signalling).then_some(Self::Invalid)
        } else if size > F::INFINITE {
            Some(Self::Invalid)
        } else if any(&|size| size == F::INFINITE) {
            None
        } else if size == F::INFINITE {
            Some(if G::is_pole(x) { Self::DivideByZero } else { Self::Overflow })
        } else if size < F::LEAST_NORMAL {
            (!G::is_exact(x, size == 0)).then_some(Self::Underflow)
        } else {
            None
        }
    }
}
