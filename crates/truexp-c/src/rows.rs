//! Softmax and its kin.

use core::slice;

use truexp_core::Backend;
use truexp_core::internal::Buffers;
use truexp_kernels::Rows;
use truexp_kernels::arrays::{overlap, with_buffers};
use truexp_kernels::environment::guarded;

/// # Safety
///
/// Each pointer is null or points to `rows · columns` elements.
unsafe fn normalise<F: Rows>(
    work: impl Fn(Backend, Buffers<'_, F>, usize),
    x: *const F,
    y: *mut F,
    rows: usize,
    columns: usize,
) {
    let Some(n) = rows.checked_mul(columns) else { return };
    // SAFETY: the caller's promise.
    unsafe {
        with_buffers([x], y, n, |buffers| guarded(|_| work(Backend::active(), buffers, columns)))
    }
}

/// # Safety
///
/// `x` is null or points to `rows · columns` elements, and `y` is null or points to `rows`.
unsafe fn logsumexp<F: Rows>(x: *const F, y: *mut F, rows: usize, columns: usize) {
    let Some(n) = rows.checked_mul(columns) else { return };
    if y.is_null() || (x.is_null() && n > 0) {
        return;
    }
    // SAFETY: the caller's promise. The output is borrowed only if it is apart from the input.
    guarded(|_| unsafe {
        let input = if n == 0 { &[] } else { slice::from_raw_parts(x, n) };
        if overlap(x, n, y, rows) {
            let mut results = vec![F::default(); rows];
            F::logsumexp(Backend::active(), input, &mut results, columns);
            y.copy_from(results.as_ptr(), rows);
        } else {
            F::logsumexp(Backend::active(), input, slice::from_raw_parts_mut(y, rows), columns);
        }
    });
}

macro_rules! export {
    ($($float:ident)+) => {$(
        export!(@ $float, softmax);
        export!(@ $float, log_softmax);
        const _: () = {
            #[unsafe(export_name = concat!("truexp_logsumexp_", stringify!($float), "_array"))]
            unsafe extern "C" fn array(x: *const $float, n: usize) -> $float {
                let mut result = $float::NAN;
                // SAFETY: the header asks for that many elements.
                unsafe { logsumexp(x, &raw mut result, 1, n) };
                result
            }

            #[unsafe(export_name = concat!("truexp_logsumexp_", stringify!($float), "_rows"))]
            unsafe extern "C" fn matrix(x: *const $float, y: *mut $float, rows: usize, columns: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { logsumexp(x, y, rows, columns) }
            }
        };
    )+};
    (@ $float:ident, $name:ident) => {
        const _: () = {
            #[unsafe(export_name = concat!("truexp_", stringify!($name), "_", stringify!($float), "_array"))]
            unsafe extern "C" fn array(x: *const $float, y: *mut $float, n: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { normalise($float::$name, x, y, 1, n) }
            }

            #[unsafe(export_name = concat!("truexp_", stringify!($name), "_", stringify!($float), "_rows"))]
            unsafe extern "C" fn matrix(x: *const $float, y: *mut $float, rows: usize, columns: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { normalise($float::$name, x, y, rows, columns) }
            }
        };
    };
}

export!(f32 f64);
