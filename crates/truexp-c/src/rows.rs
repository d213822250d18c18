//! Softmax and its kin.

use core::slice;

use truexp_core::fused::{logsumexp_rows, normalise_on};
use truexp_core::{Backend, Float};
use truexp_ffi::arrays::{buffers, overlap};
use truexp_ffi::environment::guarded;

/// # Safety
///
/// Each pointer is null or points to `rows · columns` elements.
unsafe fn normalise<F: Float, const LOG: bool>(
    x: *const F,
    y: *mut F,
    rows: usize,
    columns: usize,
) {
    // SAFETY: the caller's promise.
    if let Some(buffers) = rows.checked_mul(columns).and_then(|n| unsafe { buffers(x, y, n) }) {
        guarded(|_| normalise_on::<F, LOG>(Backend::active(), buffers, columns));
    }
}

/// # Safety
///
/// `x` is null or points to `rows · columns` elements, and `y` is null or points to `rows`.
unsafe fn logsumexp<F: Float>(x: *const F, y: *mut F, rows: usize, columns: usize) {
    let Some(n) = rows.checked_mul(columns) else { return };
    if y.is_null() || (x.is_null() && n > 0) {
        return;
    }
    // SAFETY: the caller's promise. The output is borrowed only if it is apart from the input.
    guarded(|_| unsafe {
        let input = if n == 0 { &[] } else { slice::from_raw_parts(x, n) };
        if overlap(x, n, y, rows) {
            let mut results = vec![F::default(); rows];
            logsumexp_rows(input, &mut results, columns);
            y.copy_from(results.as_ptr(), rows);
        } else {
            logsumexp_rows(input, slice::from_raw_parts_mut(y, rows), columns);
        }
    });
}

macro_rules! export {
    ($($float:ident)+) => {$(
        export!(@ $float, "softmax", false);
        export!(@ $float, "log_softmax", true);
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
    (@ $float:ident, $name:literal, $log:literal) => {
        const _: () = {
            #[unsafe(export_name = concat!("truexp_", $name, "_", stringify!($float), "_array"))]
            unsafe extern "C" fn array(x: *const $float, y: *mut $float, n: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { normalise::<_, $log>(x, y, 1, n) }
            }

            #[unsafe(export_name = concat!("truexp_", $name, "_", stringify!($float), "_rows"))]
            unsafe extern "C" fn matrix(x: *const $float, y: *mut $float, rows: usize, columns: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { normalise::<_, $log>(x, y, rows, columns) }
            }
        };
    };
}

export!(f32 f64);
