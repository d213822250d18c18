//! What stands behind a formula's values.

use core::any::Any;

use super::operations::{Add, Mul, Polynomial, Sub};
use crate::format::Format;
use crate::kernel::Kernel;
use crate::slice::Operation;

/// The kind of a formula's values: [`Recorded`](super::Recorded) for slices, or
/// [`Evaluated`](super::Evaluated) for vectors. A function that builds on any formula takes an
/// `Expr<F, T>` with `T: Term<F>`, and returns that type or `Expr<F, impl Term<F>>`.
pub trait Term<F: Format>: Copy + 'static {
    /// A number, as a value of the same formula as `self`.
    #[doc(hidden)]
    fn number(self, value: F) -> Self;

    #[doc(hidden)]
    fn operate<P: Operation<F, N> + Default, const N: usize>(x: [Self; N]) -> Self;

    #[doc(hidden)]
    fn polynomial<const N: usize, const ESTRIN: bool>(self, p: Polynomial<F, N, ESTRIN>) -> Self;

    /// A kernel that holds no data.
    #[doc(hidden)]
    fn call<const I: usize>(kernel: impl Kernel<F, I>, x: [Self; I]) -> Self;

    // A tape joins these three in pairs.
    #[doc(hidden)]
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::operate::<Add, 2>([self, other])
    }
    #[doc(hidden)]
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::operate::<Sub, 2>([self, other])
    }
    #[doc(hidden)]
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::operate::<Mul, 2>([self, other])
    }
}

pub const STRAY: &str = "a formula's value was used outside the closure that made it";

/// A value under the name of its own type, which `impl Term` may have hidden. This costs nothing.
#[inline(always)]
#[track_caller]
pub fn unmask<A: Any, B: Any + Copy>(term: A) -> B {
    *(&term as &dyn Any).downcast_ref().expect(STRAY)
}
