//! The operators and methods that build a formula.

use core::marker::PhantomData;
use core::ops;

use super::term::*;
use crate::Float;
use crate::lanes::Lanes;
use crate::slice::{Caller, Pass};

/// A formula with values of type `F`. It takes `+`, `-`, `*` and `/` with numbers and with others
/// of its kind.
///
/// One that is used twice is written out twice, and the compiler merges the copies that hold no
/// numbers of yours.
#[derive(Clone, Copy)]
#[must_use]
pub struct Expr<F, T>(T, PhantomData<F>);

impl<F, T> Expr<F, T> {
    #[inline(always)]
    pub(super) const fn new(term: T) -> Self {
        Self(term, PhantomData)
    }
}

impl<F: Float, T: Term<F>, const I: usize> Pass<F, I, 1> for Expr<F, T> {
    const CROWDED: bool = T::CROWDED;
    const LEVELS_OFF: bool = T::LEVELS_OFF;

    #[inline(always)]
    fn run<V: Lanes<F>>(self, x: [V; I], caller: &mut impl Caller<F, V>) -> Option<[V; 1]> {
        Some([self.0.value(&x, caller)?])
    }
}

/// A number or an [`Expr`].
pub trait Argument<F: Float> {
    #[doc(hidden)]
    type Term: Term<F>;
    #[doc(hidden)]
    fn term(self) -> Self::Term;
}

impl<F: Float> Argument<F> for F {
    type Term = Number<F>;
    #[inline(always)]
    fn term(self) -> Number<F> {
        Number(self)
    }
}

impl<F: Float, T: Term<F>> Argument<F> for Expr<F, T> {
    type Term = T;
    #[inline(always)]
    fn term(self) -> T {
        self.0
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl<F: Float, A: Term<F>, B: Argument<F>> ops::$operator<B> for Expr<F, A> {
            type Output = Expr<F, $operator<A, B::Term>>;
            #[inline(always)]
            fn $method(self, other: B) -> Self::Output {
                Expr::new($operator(self.0, other.term()))
            }
        }
        operators!(@ $operator $method f32);
        operators!(@ $operator $method f64);
    )+};
    (@ $operator:ident $method:ident $float:ty) => {
        impl<B: Term<$float>> ops::$operator<Expr<$float, B>> for $float {
            type Output = Expr<$float, $operator<Number<$float>, B>>;
            #[inline(always)]
            fn $method(self, other: Expr<$float, B>) -> Self::Output {
                Expr::new($operator(Number(self), other.0))
            }
        }
    };
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<F: Float, A: Term<F>> ops::Neg for Expr<F, A> {
    type Output = Expr<F, Neg<A>>;
    #[inline(always)]
    fn neg(self) -> Self::Output {
        Expr::new(Neg(self.0))
    }
}

impl<F: Float, A: Term<F>> Expr<F, A> {
    /// The magnitude.
    pub fn abs(self) -> Expr<F, Abs<A>> {
        Expr::new(Abs(self.0))
    }

    /// The square root, correctly rounded.
    pub fn sqrt(self) -> Expr<F, Sqrt<A>> {
        Expr::new(Sqrt(self.0))
    }

    /// `self · b + c`, rounded once.
    pub fn mul_add<B: Argument<F>, C: Argument<F>>(
        self,
        b: B,
        c: C,
    ) -> Expr<F, MulAdd<A, B::Term, C::Term>> {
        Expr::new(MulAdd(self.0, b.term(), c.term()))
    }

    /// `other` if that is greater, and else `self`, even if either is NaN.
    pub fn max<B: Argument<F>>(self, other: B) -> Expr<F, Max<A, B::Term>> {
        Expr::new(Max(self.0, other.term()))
    }

    /// `other` if that is less, and else `self`, even if either is NaN.
    pub fn min<B: Argument<F>>(self, other: B) -> Expr<F, Min<A, B::Term>> {
        Expr::new(Min(self.0, other.term()))
    }

    /// [`poly::horner`](crate::poly::horner) at this value.
    pub fn horner<const N: usize>(
        self,
        coefficients: &[F; N],
    ) -> Expr<F, Polynomial<F, A, N, false>> {
        Expr::new(Polynomial(self.0, *coefficients))
    }

    /// [`poly::estrin`](crate::poly::estrin) at this value.
    pub fn estrin<const N: usize>(
        self,
        coefficients: &[F; N],
    ) -> Expr<F, Polynomial<F, A, N, true>> {
        Expr::new(Polynomial(self.0, *coefficients))
    }

    /// `self < other`.
    pub fn lt<B: Argument<F>>(self, other: B) -> Condition<F, A, B::Term, false> {
        Condition(self.0, other.term(), PhantomData)
    }

    /// `self <= other`.
    pub fn le<B: Argument<F>>(self, other: B) -> Condition<F, A, B::Term, true> {
        Condition(self.0, other.term(), PhantomData)
    }

    /// `self > other`.
    pub fn gt<B: Argument<F>>(self, other: B) -> Condition<F, B::Term, A, false> {
        Condition(other.term(), self.0, PhantomData)
    }

    /// `self >= other`.
    pub fn ge<B: Argument<F>>(self, other: B) -> Condition<F, B::Term, A, true> {
        Condition(other.term(), self.0, PhantomData)
    }
}

/// A comparison of two formulas, which is false with a NaN.
///
/// ```
/// use truexp::formula::{expm1, update};
///
/// let mut elu = [2.0_f32, -100.0];
/// update(&mut elu, [], |x| x.gt(0.0).select(x, expm1(x)));
/// assert_eq!(elu, [2.0, -1.0]);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Condition<F, A, B, const OR_EQUAL: bool>(A, B, PhantomData<F>);

macro_rules! select {
    ($($or_equal:literal $term:ident),+) => {$(
        impl<F: Float, A: Term<F>, B: Term<F>> Condition<F, A, B, $or_equal> {
            /// `yes` where this is true, and `no` elsewhere. Both are computed.
            pub fn select<C: Argument<F>, D: Argument<F>>(self, yes: C, no: D) -> Expr<F, $term<A, B, C::Term, D::Term>> {
                Expr::new($term(self.0, self.1, yes.term(), no.term()))
            }
        }
    )+};
}

select!(false IfBelow, true IfAtMost);
