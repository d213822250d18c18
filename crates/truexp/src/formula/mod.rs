//! Your own element-wise formula, on the best back end.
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
//! The closure runs once, on symbols, which record its operations. Those then run over tiles that fit
//! the first cache. Each rounds once, in the order written, so every result has the bits of the same
//! formula on plain numbers, on every machine. With several inputs, the closure takes a tuple:
//!
//! ```
//! use truexp::formula::{fast, update};
//!
//! let (mut amount, rate, dt) = (vec![8.0_f64; 3], [0.0, 1.0, 2.0], 1.0);
//! update(&mut amount, [&rate], |(amount, rate)| amount * fast::exp2(-dt * rate));
//! assert_eq!(amount, [8.0, 4.0, 2.0]);
//! ```
//!
//! A formula over slices has at most [`MOST_OPERATIONS`] operations and [`MOST_NUMBERS`] numbers.
//! One with more panics before anything is written.

mod evaluated;
mod expr;
mod frame;
mod functions;
mod inputs;
mod operations;
mod pass;
mod plan;
mod program;
mod recorded;
mod tape;
mod term;

use core::mem::MaybeUninit;

use fearless_simd::{Simd, SimdFloat};

pub use evaluated::Evaluated;
pub use expr::{Argument, Condition, Expr, Operands};
pub use functions::*;
pub use inputs::{Count, Inputs, Others};
use program::Program;
pub use recorded::Recorded;
use recorded::Recording;
use tape::Tape;
pub use tape::{MOST_NUMBERS, MOST_OPERATIONS};
pub use term::Term;
use term::unmask;

use crate::float::Float;
use crate::slice::Buffers;

/// What a closure is given for a number of slices.
type Symbols<F, C> = <C as Inputs<F>>::Symbols<Recorded<F>>;

/// Records and plans a formula.
#[inline(always)]
#[track_caller]
fn record<F: Float, C: Inputs<F>, T: Term<F>, const O: usize>(
    tape: &mut MaybeUninit<Tape<F>>,
    formula: impl FnOnce(Symbols<F, C>) -> [Expr<F, T>; O],
    in_place: bool,
) -> Program<'_, F> {
    const { assert!(1 <= O && O <= 8, "a formula has 1 to 8 outputs") };
    let tape = Tape::new(tape);
    let recording = Recording::start(tape);
    let results = formula(C::symbols(|index| recording.input(index)));
    let places = results.map(|result| recording.place_of(unmask(result.0)));
    drop(recording);
    Program { slots: plan::plan(tape, &places, in_place), tape }
}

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
    formula: impl FnOnce(Symbols<F, Count<I>>) -> Expr<F, T>,
) where
    Count<I>: Inputs<F>,
{
    map_several(inputs, [output], |x| [formula(x)]);
}

/// [`map`] to 1 to 8 outputs, for which the closure returns an array. They share its values.
///
/// ```
/// let (x, mut value, mut slope) = ([0.0_f64, 1.0], [0.0; 2], [0.0; 2]);
/// truexp::formula::map_several([&x], [&mut value, &mut slope], |x| {
///     let decay = (-3.0 * x).exp();
///     [decay, -3.0 * decay]
/// });
/// assert_eq!((value[0], slope[0]), (1.0, -3.0));
/// ```
///
/// # Panics
///
/// If the lengths differ, before anything is written.
#[inline(never)]
#[track_caller]
pub fn map_several<F: Float, T: Term<F>, const I: usize, const O: usize>(
    inputs: [&[F]; I],
    outputs: [&mut [F]; O],
    formula: impl FnOnce(Symbols<F, Count<I>>) -> [Expr<F, T>; O],
) where
    Count<I>: Inputs<F>,
{
    let buffers = Buffers::several(inputs, outputs);
    record::<F, Count<I>, T, O>(&mut MaybeUninit::uninit(), formula, false).map(buffers);
}

/// Replaces each element with `formula` of itself and of the elements of 0 to 7 `others`.
///
/// # Panics
///
/// If the lengths differ, before anything is written.
#[inline(never)]
#[track_caller]
pub fn update<F: Float, T: Term<F>, const N: usize>(
    values: &mut [F],
    others: [&[F]; N],
    formula: impl FnOnce(Symbols<F, <Count<N> as Others<F>>::All>) -> Expr<F, T>,
) where
    Count<N>: Others<F>,
{
    let tape = &mut MaybeUninit::uninit();
    let program = record::<F, <Count<N> as Others<F>>::All, T, 1>(tape, |x| [formula(x)], true);
    Count::<N>::update(values, &others, program);
}

/// The sum of `formula` over the inputs' elements, with the same bits on every machine and for any
/// number of threads.
///
/// It is added up in a fixed order and at twice the type's precision, and rounded at the end. An
/// empty sum is +0. As with a plain loop, a partial sum can overflow.
///
/// ```
/// let energies = [0.0_f32, 1.0, 2.0];
/// let partition = truexp::formula::sum([&energies], |energy| (-energy).exp2());
/// assert_eq!(partition, 1.75);
/// ```
///
/// # Panics
///
/// If the lengths differ.
#[inline(never)]
#[must_use]
#[track_caller]
pub fn sum<F: Float, T: Term<F>, const I: usize>(
    inputs: [&[F]; I],
    formula: impl FnOnce(Symbols<F, Count<I>>) -> Expr<F, T>,
) -> F
where
    Count<I>: Inputs<F>,
{
    let (buffers, tape) = (Buffers::several(inputs, []), &mut MaybeUninit::uninit());
    let total = record::<F, Count<I>, T, 1>(tape, |x| [formula(x)], false).sum(buffers);
    // Beside an infinity, the low word is NaN.
    F::nearest(if total.lo.is_finite() { total.rounded() } else { total.hi })
}

/// `formula` of [`fearless_simd`] vectors of any length, for use inside your own SIMD function. It
/// is computed at once, in registers.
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
    formula: impl FnOnce(<Count<I> as Inputs<F>>::Symbols<Evaluated<F, S, V>>) -> Expr<F, T>,
) -> V
where
    Count<I>: Inputs<F>,
{
    let result = formula(Count::<I>::symbols(
        #[inline(always)]
        |index| Evaluated::new(inputs[usize::from(index)]),
    ));
    unmask::<T, Evaluated<F, S, V>>(result.0).vector()
}
