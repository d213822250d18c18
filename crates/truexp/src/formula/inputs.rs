//! The numbers of inputs that a formula takes.

use super::expr::Expr;
use super::program::Program;
use super::term::Term;
use crate::float::Float;
use crate::slice::Buffers;

/// A number of slices.
pub struct Count<const N: usize>;

/// A number of inputs that a formula takes.
pub trait Inputs<F: Float> {
    /// What the closure is given: one [`Expr`], or a tuple of them.
    type Symbols<T: Term<F>>;
    #[doc(hidden)]
    fn symbols<T: Term<F>>(input: impl Fn(u16) -> T) -> Self::Symbols<T>;
}

/// A number of further inputs that [`update`](super::update) takes.
pub trait Others<F: Float> {
    /// One more.
    type All: Inputs<F>;
    #[doc(hidden)]
    fn update(values: &mut [F], others: &[&[F]], program: Program<'_, F>);
}

macro_rules! counts {
    ($($last:literal: $($index:literal)+;)+) => {$(
        #[allow(unused_parens)]
        impl<F: Float> Inputs<F> for Count<{ $last + 1 }> {
            type Symbols<T: Term<F>> = ($(counts!(@ $index)),+);

            #[inline(always)]
            fn symbols<T: Term<F>>(input: impl Fn(u16) -> T) -> Self::Symbols<T> {
                ($(Expr::new(input($index))),+)
            }
        }

        impl<F: Float> Others<F> for Count<$last> {
            type All = Count<{ $last + 1 }>;

            #[inline]
            #[track_caller]
            fn update(values: &mut [F], others: &[&[F]], program: Program<'_, F>) {
                program.map(Buffers::<F, { $last + 1 }>::updating(values, others));
            }
        }
    )+};
    (@ $index:literal) => { Expr<F, T> };
}

counts! {
    0: 0;
    1: 0 1;
    2: 0 1 2;
    3: 0 1 2 3;
    4: 0 1 2 3 4;
    5: 0 1 2 3 4 5;
    6: 0 1 2 3 4 5 6;
    7: 0 1 2 3 4 5 6 7;
}
