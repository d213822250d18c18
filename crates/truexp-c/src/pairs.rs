//! Functions with two results.

use truexp_core::internal::{Buffers, Pair};
use truexp_core::{Float, pairs};
use truexp_kernels::arrays::{overlap, with_buffers};
use truexp_kernels::environment::guarded;
use truexp_kernels::{Compiled, scalars};

use crate::element_wise::symbol;

/// # Safety
///
/// Each pointer is null or points to `n` elements.
unsafe fn array<A: Compiled<F>, B: Compiled<F>, F: Float>(
    pair: Pair<A, B>,
    x: *const F,
    [first, second]: [*mut F; 2],
    n: usize,
) where
    Pair<A, B>: Compiled<F, 1, 2>,
{
    let is_apart = |a: *const F, b: *const F| !a.is_null() && !b.is_null() && !overlap(a, n, b, n);
    // SAFETY: the caller's promise.
    unsafe {
        if is_apart(x, first) && is_apart(x, second) && is_apart(first, second) {
            pair.map_shared(Buffers::from_raw([x], [first, second], n));
            return;
        }
        // The input may be about to be overwritten, and the first output can hold it meanwhile.
        let mut input = x;
        if !x.is_null() && !first.is_null() {
            first.copy_from(x, n);
            input = first;
        }
        with_buffers([input], second, n, |buffers| pair.1.map_shared(buffers));
        with_buffers([input], first, n, |buffers| pair.0.map_shared(buffers));
    }
}

/// Both results at x, in any environment.
#[inline(always)]
fn call<A, B, F: Float>(x: F) -> [F; 2]
where
    A: Compiled<F> + Default,
    B: Compiled<F> + Default,
    Pair<A, B>: Compiled<F, 1, 2>,
{
    scalars::both::<Pair<A, B>, F>(x)
        .unwrap_or_else(|| [scalars::call::<A, F, 1>([x]), scalars::call::<B, F, 1>([x])])
}

/// Writes each result that has a place.
///
/// # Safety
///
/// Each pointer is null or a place to write.
#[inline(always)]
pub unsafe fn write<F>(places: [*mut F; 2], results: [F; 2]) {
    for (place, result) in places.into_iter().zip(results).filter(|(place, _)| !place.is_null()) {
        // SAFETY: the caller's promise.
        unsafe { place.write(result) };
    }
}

macro_rules! export {
    ($tier:ident $float:ident $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
        const _: () = {
            #[unsafe(export_name = symbol!($tier $name, $float))]
            unsafe extern "C" fn scalar(x: $float, first: *mut $float, second: *mut $float) {
                // SAFETY: the header asks for null or a place to write.
                unsafe { write([first, second], call::<$first, $second, $float>(x)) }
            }

            #[unsafe(export_name = symbol!($tier $name, $float "_array"))]
            unsafe extern "C" fn each(
                x: *const $float,
                first: *mut $float,
                second: *mut $float,
                n: usize,
            ) {
                // SAFETY: the header asks for that many elements.
                guarded(|_| unsafe {
                    array(Pair::<$first, $second>::default(), x, [first, second], n)
                });
            }
        };
    };
}

pairs!(each, export!);
