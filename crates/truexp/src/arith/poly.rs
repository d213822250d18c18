//! Polynomials of any degree, by Horner's and Estrin's schemes.
//!
//! Coefficients run from the constant term up. Each step is a fused multiply-add, so the bits are
//! the same on every machine, and where the build has no FMA it is emulated.
//!
//! ```
//! use truexp::poly::{estrin, horner};
//!
//! assert_eq!(horner(2.0_f32, &[1.0, 0.5, 0.25, 4.0]), 35.0);
//! assert_eq!(estrin(2.0_f32, &[1.0, 0.5, 0.25, 4.0]), 35.0);
//! ```
//!
//! To run one over a slice, call [`Expr::horner`](crate::formula::Expr::horner) or
//! [`Expr::estrin`](crate::formula::Expr::estrin) in a formula.

use crate::format::Format;
use crate::lanes::{Lanes, Scalar, mul_add_or_fma};

/// What a polynomial is evaluated at: an `f32`, an `f64`, or any back end's lanes of them.
pub trait Variable<F>: Copy {
    /// A coefficient, as a value of this kind.
    fn constant(self, value: F) -> Self;
    /// `self · self`.
    fn squared(self) -> Self;
    /// `self · b + c`.
    fn times_plus(self, b: Self, c: Self) -> Self;
}

/// c0 + x·(c1 + x·(…)), which takes the fewest operations.
#[inline(always)]
pub fn horner<F: Format, X: Variable<F>, const N: usize>(x: X, c: &[F; N]) -> X {
    let [rest @ .., last] = c as &[F] else { return x.constant(F::nearest(0.0)) };
    let (mut rest, mut sum) = (rest, x.constant(*last));
    // Here and below, an iterator would cost an unoptimised build more than the arithmetic.
    while let [lower @ .., next] = rest {
        (rest, sum) = (lower, sum.times_plus(x, x.constant(*next)));
    }
    sum
}

/// [`horner`] with other coefficients in each lane. `STRICT` gives the same bits everywhere.
#[inline(always)]
pub(crate) fn horner_in<const STRICT: bool, F: Format, V: Lanes<F>>(x: V, c: &[V]) -> V {
    let [rest @ .., last] = c else { unreachable!("a piece has a term") };
    let (mut rest, mut sum) = (rest, *last);
    while let [lower @ .., next] = rest {
        (rest, sum) = (lower, mul_add_or_fma::<STRICT, F, V, V, V>(sum, x, *next));
    }
    sum
}

/// (c0 + c1·x) + x²·(c2 + c3·x) + …, paired again in x⁴ and so on, which has the shortest chain.
#[inline(always)]
pub fn estrin<F: Format, X: Variable<F>, const N: usize>(x: X, c: &[F; N]) -> X {
    let (mut terms, mut rest, mut i) = ([x; N], c as &[F], 0);
    while let [low, high, higher @ ..] = rest {
        terms[i] = x.constant(*high).times_plus(x, x.constant(*low));
        (rest, i) = (higher, i + 2);
    }
    if let [last] = rest {
        terms[i] = x.constant(*last);
    }
    let mut power = x;
    // Unrolled, since the compiler will not unroll a loop whose inner loop changes length.
    macro_rules! levels {
        ($($distance:literal)+) => {$(
            if const { N > $distance } {
                power = power.squared();
                let mut i = $distance;
                while i < N {
                    terms[i - $distance] = terms[i].times_plus(power, terms[i - $distance]);
                    i += 2 * $distance;
                }
            }
        )+};
    }
    levels!(2 4 8);
    if const { N > 16 } {
        power = power.squared();
    }
    // Beyond 16 terms, Horner's scheme in x^16 joins the groups.
    let mut group = const { N.saturating_sub(1) / 16 * 16 };
    let mut sum = if const { N == 0 } { x.constant(F::default()) } else { terms[group] };
    while group > 0 {
        group -= 16;
        sum = sum.times_plus(power, terms[group]);
    }
    sum
}

impl<F: Format, V: Lanes<F>> Variable<F> for V {
    #[inline(always)]
    fn constant(self, value: F) -> Self {
        self.splat(value)
    }
    #[inline(always)]
    fn squared(self) -> Self {
        self * self
    }
    #[inline(always)]
    fn times_plus(self, b: Self, c: Self) -> Self {
        self.fused(b, c)
    }
}

macro_rules! float_variable {
    ($($float:ty),+) => {$(
        impl Variable<$float> for $float {
            #[inline(always)]
            fn constant(self, value: Self) -> Self {
                value
            }
            #[inline(always)]
            fn squared(self) -> Self {
                self * self
            }
            #[inline(always)]
            fn times_plus(self, b: Self, c: Self) -> Self {
                Scalar::<Self>::new(self).fused(Scalar::new(b), Scalar::new(c)).0
            }
        }
    )+};
}

float_variable!(f32, f64);

/// Lanes whose steps round twice: always if `ALWAYS`, and otherwise only where FMA is slow.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Unfused<V, const ALWAYS: bool>(pub V);

macro_rules! unfused_variable {
    ($($float:ty),+) => {$(
        impl<V: Lanes<$float>, const ALWAYS: bool> Variable<$float> for Unfused<V, ALWAYS> {
            #[inline(always)]
            fn constant(self, value: $float) -> Self {
                Self(self.0.splat(value))
            }
            #[inline(always)]
            fn squared(self) -> Self {
                Self(self.0 * self.0)
            }
            #[inline(always)]
            fn times_plus(self, b: Self, c: Self) -> Self {
                Self(if const { V::FUSED && !ALWAYS } { self.0.fused(b.0, c.0) } else { self.0 * b.0 + c.0 })
            }
        }
    )+};
}

unfused_variable!(f32, f64);

/// Lanes whose steps are [`mul_add`](crate::lanes::mul_add)s.
#[inline(always)]
pub(crate) fn contractible<V>(x: V) -> Unfused<V, false> {
    Unfused(x)
}
