//! Sine and cosine together.

use core::slice;

use truexp_core::Backend;
use truexp_core::internal::{Apply, Buffers, Kernel, cos, map, run, sin};
use truexp_ffi::arrays::{buffers, overlap};
use truexp_ffi::environment::guarded;

/// # Safety
///
/// Each pointer is null or points to `n` elements.
unsafe fn array<Sin: Kernel<f32>, Cos: Kernel<f32>>(
    x: *const f32,
    sines: *mut f32,
    cosines: *mut f32,
    n: usize,
) {
    let backend = Backend::active();
    let is_apart =
        |a: *const f32, b: *const f32| !a.is_null() && !b.is_null() && !overlap(a, n, b, n);
    // SAFETY: the caller's promise. No two live slices overlap.
    unsafe {
        if is_apart(x, sines) && is_apart(x, cosines) && is_apart(sines, cosines) {
            let outputs =
                [slice::from_raw_parts_mut(sines, n), slice::from_raw_parts_mut(cosines, n)];
            run(
                backend,
                Apply::<(Sin, Cos)>::PASS,
                Buffers::several([slice::from_raw_parts(x, n)], outputs),
            );
            return;
        }
        // The input may be about to be overwritten, and the sines' place can hold it meanwhile.
        let mut input = x;
        if !x.is_null() && !sines.is_null() {
            sines.copy_from(x, n);
            input = sines;
        }
        if let Some(buffers) = buffers(input, cosines, n) {
            map::<Cos, _>(backend, buffers);
        }
        if let Some(buffers) = buffers(input, sines, n) {
            map::<Sin, _>(backend, buffers);
        }
    }
}

macro_rules! export {
    ($($prefix:literal $tier:ident),+) => {$(
        const _: () = {
            #[unsafe(export_name = concat!("truexp_", $prefix, "sin_cos_f32"))]
            unsafe extern "C" fn scalar(x: f32, sine: *mut f32, cosine: *mut f32) {
                // SAFETY: the header asks for null or a place to write.
                unsafe {
                    if !sine.is_null() {
                        sine.write(truexp_ffi::scalar::<sin::$tier, _>(x));
                    }
                    if !cosine.is_null() {
                        cosine.write(truexp_ffi::scalar::<cos::$tier, _>(x));
                    }
                }
            }

            #[unsafe(export_name = concat!("truexp_", $prefix, "sin_cos_f32_array"))]
            unsafe extern "C" fn each(x: *const f32, sines: *mut f32, cosines: *mut f32, n: usize) {
                // SAFETY: the header asks for that many elements.
                guarded(|_| unsafe { array::<sin::$tier, cos::$tier>(x, sines, cosines, n) });
            }
        };
    )+};
}

export!("" Exact, "fast_" Fast, "approx_" Approx);
