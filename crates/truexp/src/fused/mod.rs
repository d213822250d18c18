//! Operations that are slow or wrong when composed by hand from `exp`.
//!
//! They have one tier, and the same bits on every machine and for any number of threads. They rest
//! on FMA, which a CPU without it emulates.
//!
//! ```
//! let mut weights = [1000.0_f32, 1000.0, f32::NEG_INFINITY];
//! truexp::fused::softmax_in_place(&mut weights);
//! assert_eq!(weights, [0.5, 0.5, 0.0]);
//! ```
//!
//! Special rows behave as in SciPy:
//!
//! | The row | `softmax` | `log_softmax` | `logsumexp` |
//! |---|---|---|---|
//! | has -inf and finite entries | 0 for -inf | -inf for -inf | leaves -inf out |
//! | is empty | | | -inf |
//! | is all -inf | NaN | NaN | -inf |
//! | has +inf | NaN | NaN for +inf, and -inf for the rest | +inf |
//! | has NaN | NaN | NaN | NaN |

mod across;
mod along;
mod columns;
mod finish;
mod logarithm;
mod rows;
mod summary;
mod transpose;
mod weight;

#[doc(hidden)]
pub use columns::down_columns;
use rows::Matrix;

use crate::backend::Backend;
use crate::float::Float;
use crate::functions;
use crate::slice::Buffers;

functions!(Fused, any, crate::forms!);

/// The bound of each row operation, in ulps.
macro_rules! row_ulps {
    () => {
        8
    };
}

/// The bound of each row operation, in ulps.
#[doc(hidden)]
pub const ROW_ULPS: u8 = row_ulps!();

macro_rules! row_forms {
    ($(#[$doc:meta])* $log:literal, $name:ident, $in_place:ident, $rows:ident, $rows_in_place:ident) => {
        $(#[$doc])*
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $name<F: Float>(input: &[F], output: &mut [F]) {
            $rows(input, output, input.len());
        }

        #[doc = concat!("Replaces the slice with its [`", stringify!($name), "`].")]
        #[inline]
        pub fn $in_place<F: Float>(values: &mut [F]) {
            $rows_in_place(values, values.len());
        }

        #[doc = concat!("[`", stringify!($name), "`] of each run of `columns` elements.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ or are no multiple of `columns`, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $rows<F: Float>(input: &[F], output: &mut [F], columns: usize) {
            normalise_on::<F, $log>(Backend::active(), Buffers::new(input, output), columns);
        }

        #[doc = concat!("Replaces each run of `columns` elements with its [`", stringify!($name), "`].")]
        ///
        /// # Panics
        ///
        /// If the length is no multiple of `columns`, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $rows_in_place<F: Float>(values: &mut [F], columns: usize) {
            normalise_on::<F, $log>(Backend::active(), Buffers::in_place(values), columns);
        }
    };
}

row_forms! {
    #[doc = concat!("e^x / Σ e^x for each element x, within ", row_ulps!(), " ulp.")]
    false, softmax, softmax_in_place, softmax_rows, softmax_rows_in_place
}

row_forms! {
    #[doc = concat!("x − ln Σ e^x for each element x, within ", row_ulps!(), " ulp.")]
    true, log_softmax, log_softmax_in_place, log_softmax_rows, log_softmax_rows_in_place
}

#[doc = concat!("ln Σ e^x, within ", row_ulps!(), " ulp of itself or of its excess over the")]
/// greatest x, whichever is larger. The excess is the larger only where a negative x cancels it.
#[inline]
#[must_use]
pub fn logsumexp<F: Float>(input: &[F]) -> F {
    let mut result = [F::default()];
    logsumexp_rows(input, &mut result, input.len());
    result[0]
}

/// Writes the [`logsumexp`] of each run of `columns` elements to one element of `output`.
///
/// # Panics
///
/// If `input` does not have `columns` elements for each of `output`, before anything is written.
#[inline]
#[track_caller]
pub fn logsumexp_rows<F: Float>(input: &[F], output: &mut [F], columns: usize) {
    logsumexp_on(Backend::active(), input, output, columns);
}

#[doc(hidden)]
#[inline]
#[track_caller]
pub fn normalise_on<F: Float, const LOG: bool>(
    backend: Backend,
    buffers: Buffers<'_, F>,
    columns: usize,
) {
    let len = buffers.len();
    assert!(len.is_multiple_of(columns), "{len} elements do not make whole rows of {columns}");
    if len > 0 {
        Matrix::<F, LOG, 1> { elements: buffers, sums: &mut [], rows: len / columns, columns }
            .run(backend);
    }
}

#[doc(hidden)]
#[inline]
#[track_caller]
pub fn logsumexp_on<F: Float>(backend: Backend, input: &[F], output: &mut [F], columns: usize) {
    let (len, rows) = (input.len(), output.len());
    let fits = rows.checked_mul(columns) == Some(len);
    assert!(fits, "the input has {len} elements, but the output is for {rows} rows of {columns}");
    Matrix::<F, true, 0> { elements: Buffers::several([input], []), sums: output, rows, columns }
        .run(backend);
}
