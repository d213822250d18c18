//! The operators and methods that build a formula.

use core::marker::PhantomData;
use core::ops;

use super::operations::*;
use super::term::{Term, unmask};
use crate::float::Float;
use crate::slice::Operation;

/// A value of type `F` in a formula. It takes `+`, `-`, `*` and `/` with numbers and with others of
/// its kind. It is computed once, however often it is used.
#[derive(Clone, Copy)]
#[must_use]
pub struct Expr<F, T>(pub(super) T, PhantomData<F>);

/// A number or an [`Expr`].
#[diagnostic::on_unimplemented(
    message = "a formula over `{F}` cannot take `{Self}`",
    note = "it takes its own values, and numbers of type `{F}`: write `2.0`, or `n as {F}`"
)]
pub trait Argument<F: Float> {
    /// This, as a value of the same formula as `other`.
    #[doc(hidden)]
    fn beside<T: Term<F>>(self, other: T) -> T;
}

impl<F: Float> Argument<F> for F {
    #[inline(always)]
    fn beside<T: Term<F>>(self, other: T) -> T {
        other.number(self)
    }
}

impl<F: Float, U: Term<F>> Argument<F> for Expr<F, U> {
    #[inline(always)]
    fn beside<T: Term<F>>(self, _: T) -> T {
        unmask(self.0)
    }
}

/// The first of two [`Argument`]s, of which the second is a `Y`. At least one is an `Expr<F, T>`.
pub trait Operands<F: Float, T, Y> {
    /// Both, as values of one formula.
    #[doc(hidden)]
    fn and(self, other: Y) -> [T; 2];
}

impl<F: Float, T: Term<F>, Y: Argument<F>> Operands<F, T, Y> for Expr<F, T> {
    #[inline(always)]
    fn and(self, other: Y) -> [T; 2] {
        [self.0, other.beside(self.0)]
    }
}

impl<F: Float, T: Term<F>> Operands<F, T, Expr<F, T>> for F {
    #[inline(always)]
    fn and(self, other: Expr<F, T>) -> [T; 2] {
        [other.0.number(self), other.0]
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $value:expr;)+) => {$(
        impl<F: Float, T: Term<F>, B: Argument<F>> ops::$operator<B> for Expr<F, T> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: B) -> Self {
                let ($a, $b) = (self.0, other.beside(self.0));
                Self::new($value)
            }
        }
        operators!(@ $operator $method f32 f64);
    )+};
    (@ $operator:ident $method:ident $($float:ty)+) => {$(
        impl<T: Term<$float>> ops::$operator<Expr<$float, T>> for $float {
            type Output = Expr<$float, T>;
            #[inline(always)]
            fn $method(self, other: Expr<$float, T>) -> Self::Output {
                ops::$operator::$method(Expr::new(other.0.number(self)), other)
            }
        }
    )+};
}

operators! {
    Add add |a, b| a.add(b);
    Sub sub |a, b| a.sub(b);
    Mul mul |a, b| a.mul(b);
    Div div |a, b| T::operate::<Div, 2>([a, b]);
}

impl<F: Float, T: Term<F>> ops::Neg for Expr<F, T> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self * F::nearest(-1.0)
    }
}

impl<F: Float, T: Term<F>> Expr<F, T> {
    #[inline(always)]
    pub(super) fn new(term: T) -> Self {
        Self(term, PhantomData)
    }

    #[inline(always)]
    fn with<P: Operation<F, 2> + Default>(self, other: impl Argument<F>) -> Self {
        Self::new(T::operate::<P, 2>([self.0, other.beside(self.0)]))
    }

    /// The magnitude.
    #[inline(always)]
    pub fn abs(self) -> Self {
        Self::new(T::operate::<Abs, 1>([self.0]))
    }

    /// The square root, correctly rounded.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self::new(T::operate::<Sqrt, 1>([self.0]))
    }

    /// `self · b + c`, rounded once.
    #[inline(always)]
    pub fn mul_add(self, b: impl Argument<F>, c: impl Argument<F>) -> Self {
        Self::new(T::operate::<MulAdd, 3>([self.0, b.beside(self.0), c.beside(self.0)]))
    }

    /// The greater, as [`f64::max`] has it: beside a NaN, that is the other. +0 is above −0.
    #[inline(always)]
    pub fn max(self, other: impl Argument<F>) -> Self {
        self.with::<Max>(other)
    }

    /// The lesser, as [`f64::min`] has it: beside a NaN, that is the other. −0 is below +0.
    #[inline(always)]
    pub fn min(self, other: impl Argument<F>) -> Self {
        self.with::<Min>(other)
    }

    /// A whole power, by squaring from the lowest bit of |n|, and then one division if n is negative.
    /// Each step rounds.
    #[inline(always)]
    pub fn powi(self, n: i32) -> Self {
        let one = || Self::new(self.0.number(F::nearest(1.0)));
        let (mut bits, mut square, mut product) = (n.unsigned_abs(), self, None::<Self>);
        while bits != 0 {
            if bits & 1 == 1 {
                product = Some(if let Some(product) = product { product * square } else { square });
            }
            bits >>= 1;
            if bits != 0 {
                square = square * square;
            }
        }
        match product {
            None => one(),
            Some(product) if n < 0 => one() / product,
            Some(product) => product,
        }
    }

    /// [`poly::horner`](crate::poly::horner) at this value.
    #[inline(always)]
    pub fn horner<const N: usize>(self, coefficients: &[F; N]) -> Self {
        Self::new(self.0.polynomial::<N, false>(Polynomial(*coefficients)))
    }

    /// [`poly::estrin`](crate::poly::estrin) at this value.
    #[inline(always)]
    pub fn estrin<const N: usize>(self, coefficients: &[F; N]) -> Self {
        Self::new(self.0.polynomial::<N, true>(Polynomial(*coefficients)))
    }

    /// `self < other`.
    #[inline(always)]
    pub fn lt(self, other: impl Argument<F>) -> Condition<F, T> {
        Condition(self.with::<Below>(other))
    }

    /// `self <= other`.
    #[inline(always)]
    pub fn le(self, other: impl Argument<F>) -> Condition<F, T> {
        Condition(self.with::<AtMost>(other))
    }

    /// `self > other`.
    #[inline(always)]
    pub fn gt(self, other: impl Argument<F>) -> Condition<F, T> {
        Self::new(other.beside(self.0)).lt(self)
    }

    /// `self >= other`.
    #[inline(always)]
    pub fn ge(self, other: impl Argument<F>) -> Condition<F, T> {
        Self::new(other.beside(self.0)).le(self)
    }
}

/// A comparison of two values, which is false with a NaN. Conditions take `&`, `|` and `!`.
///
/// ```
/// use truexp::formula::update;
///
/// let mut x = [2.0_f32, -100.0, 9.0];
/// update(&mut x, [], |x| (x.gt(0.0) & !x.gt(6.0)).select(x, x.min(0.0).expm1()));
/// assert_eq!(x, [2.0, -1.0, 0.0]);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Condition<F, T>(Expr<F, T>);

impl<F: Float, T: Term<F>> Condition<F, T> {
    /// `yes` where this is true, and `no` elsewhere. Both are computed.
    #[inline(always)]
    pub fn select(self, yes: impl Argument<F>, no: impl Argument<F>) -> Expr<F, T> {
        let truth = self.0.0;
        Expr::new(T::operate::<Select, 3>([truth, yes.beside(truth), no.beside(truth)]))
    }
}

macro_rules! connectives {
    ($($operator:ident $method:ident $operation:ident),+) => {$(
        impl<F: Float, T: Term<F>, U: Term<F>> ops::$operator<Condition<F, U>> for Condition<F, T> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Condition<F, U>) -> Self {
                Self(self.0.with::<$operation>(other.0))
            }
        }
    )+};
}

connectives!(BitAnd bitand And, BitOr bitor Or);

impl<F: Float, T: Term<F>> ops::Not for Condition<F, T> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(Expr::new(T::operate::<Not, 1>([self.0.0])))
    }
}
