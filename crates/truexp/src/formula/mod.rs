//! Your own element-wise formula, in one pass on the best back end.
//!
//! ```
//! use truexp::formula::{exp, map};
//!
//! let (a, b, c) = (3.0, 0.5, 1.0);
//! let x: Vec<f32> = (0..100).map(|i| i as f32 / 10.0).collect();
//! let mut y = vec![0.0; x.len()];
//! map([&x], &mut y, |x| a * exp(-b * x * x) + c);
//! assert_eq!(y[7], a * truexp::exp(-b * x[7] * x[7]) + c);
//! ```
//!
//! The closure runs once, on symbols, and returns an [`Expr`] whose type is the formula. Each
//! operation rounds once, in the order written, so every result has the bits of the same formula
//! on plain numbers, on every machine. With several inputs, the closure takes a tuple:
//!
//! ```
//! use truexp::formula::{fast, update};
//!
//! let (mut amount, rate, dt) = (vec![8.0_f64; 3], [0.0, 1.0, 2.0], 1.0);
//! update(&mut amount, [&rate], |(amount, rate)| amount * fast::exp2(-dt * rate));
//! assert_eq!(amount, [8.0, 4.0, 2.0]);
//! ```

mod expr;
mod term;

use fearless_simd::{Simd, SimdFloat};

pub use expr::{Argument, Condition, Expr};
pub use term::Term;
use term::{Call, Input};

use crate::family;
use crate::list::in_tier;
use crate::slice::{Buffers, Walk, run};
use crate::{Backend, Float};

/// Writes `formula` of the inputs' elements to each element of `output`. It takes 1 to 8 inputs.
///
/// # Panics
///
/// If the lengths differ, before anything is written.
#[inline]
#[track_caller]
pub fn map<F: Float, T: Term<F>, const I: usize>(
    inputs: [&[F]; I],
    output: &mut [F],
    formula: impl FnOnce(<Count<I> as Inputs<F>>::Symbols) -> Expr<F, T>,
) where
    Count<I>: Inputs<F>,
{
    run(Backend::active(), formula(Count::SYMBOLS), Buffers::several(inputs, [output]));
}

/// Replaces each element with `formula` of itself and of the elements of 0 to 7 `others`.
///
/// # Panics
///
/// If the lengths differ, before anything is written.
#[inline]
#[track_caller]
pub fn update<F: Float, T: Term<F>, const N: usize>(
    values: &mut [F],
    others: [&[F]; N],
    formula: impl FnOnce(<Count<N> as Others<F>>::Symbols) -> Expr<F, T>,
) where
    Count<N>: Others<F>,
{
    Count::<N>::update(values, &others, formula);
}

/// `formula` of [`fearless_simd`] vectors of any length, for use inside your own SIMD function.
///
/// ```
/// use fearless_simd::{Level, dispatch, f32x8, prelude::*};
/// use truexp::formula::{exp, on_vectors};
///
/// #[inline(always)]
/// fn decay<S: Simd>(simd: S, t: [f32; 8]) -> [f32; 8] {
///     let t = f32x8::simd_from(simd, t);
///     (on_vectors([-t], exp) * 2.0).into()
/// }
///
/// let y = dispatch!(Level::new(), simd => decay(simd, [1.0; 8]));
/// assert_eq!(y, [2.0 * truexp::exp(-1.0_f32); 8]);
/// ```
#[inline(always)]
pub fn on_vectors<S: Simd, V: SimdFloat<S, Element = F>, F: Float, T: Term<F>, const I: usize>(
    inputs: [V; I],
    formula: impl FnOnce(<Count<I> as Inputs<F>>::Symbols) -> Expr<F, T>,
) -> V
where
    Count<I>: Inputs<F>,
{
    let mut result = inputs[0];
    let buffers =
        &mut Buffers::several(inputs.each_ref().map(V::as_slice), [result.as_mut_slice()]);
    Backend::run_inline(inputs[0].token(), Walk(&formula(Count::SYMBOLS), buffers));
    result
}

/// A number of slices.
pub struct Count<const N: usize>;

/// A number of inputs that [`map`] takes.
pub trait Inputs<F> {
    /// What the closure is given: one [`Expr`], or a tuple of them.
    type Symbols;
    #[doc(hidden)]
    const SYMBOLS: Self::Symbols;
}

/// A number of further inputs that [`update`] takes.
pub trait Others<F> {
    /// What the closure is given: one [`Expr`], or a tuple of them.
    type Symbols;
    #[doc(hidden)]
    fn update<T: Term<F>>(
        values: &mut [F],
        others: &[&[F]],
        formula: impl FnOnce(Self::Symbols) -> Expr<F, T>,
    ) where
        F: Float;
}

macro_rules! counts {
    ($($last:literal: $($index:literal)+;)+) => {$(
        #[allow(unused_parens)]
        impl<F> Inputs<F> for Count<{ $last + 1 }> {
            type Symbols = ($(Expr<F, Input<$index>>),+);
            const SYMBOLS: Self::Symbols = ($(Expr::new(Input::<$index>)),+);
        }

        impl<F> Others<F> for Count<$last> {
            type Symbols = <Count<{ $last + 1 }> as Inputs<F>>::Symbols;

            #[inline]
            #[track_caller]
            fn update<T: Term<F>>(values: &mut [F], others: &[&[F]], formula: impl FnOnce(Self::Symbols) -> Expr<F, T>)
            where
                F: Float,
            {
                let buffers = Buffers::<F, { $last + 1 }>::updating(values, others);
                run(Backend::active(), formula(Count::<{ $last + 1 }>::SYMBOLS), buffers);
            }
        }
    )+};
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

macro_rules! function {
    ($doc:expr, $name:ident, $slice:ident, $in_place:ident, $bound:path, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        pub fn $name<F: $bound, T: Term<F>>(x: Expr<F, T>) -> Expr<F, impl Term<F>> {
            Expr::new(Call::<$kernel, T>::new(x.term()))
        }
    };
}

family!(all, in_tier! function, Exact,);
family!(fused, in_tier! function, Fused,);

/// The [`fast`](crate::fast) tier's functions.
pub mod fast {
    use super::{Argument, Call, Expr, Term, family, in_tier};
    family!(all, in_tier! function, Fast,);
}

/// The [`approx`](crate::approx) tier's functions.
pub mod approx {
    use super::{Argument, Call, Expr, Term, family, in_tier};
    family!(all, in_tier! function, Approx,);
}
