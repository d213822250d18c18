//! `libtruexp_libm`: the exp family under its standard names, correctly rounded in the caller's
//! rounding mode, with the exceptions that C asks for and the `errno` that glibc sets.

mod range_error;

use range_error::{Thresholds, is_range_error};
use truexp::directed::{self, Rounding};
use truexp::internal::inward::Directed;
use truexp::internal::{self as kernels, by_integers, call};
use truexp::{Float, family};
use truexp_ffi::environment::{Exception, guarded, raise};
use truexp_ffi::is_quiet_tail;

/// The exception that is due, where `y` is the result for `x`.
#[inline(always)]
fn exception<K: Directed<F>, F: Float>(x: F, y: F) -> Option<Exception> {
    let (infinity, least_normal) = (F::INFINITE, 1 << F::FRACTION_BITS);
    let [x_size, y_size] = [x, y].map(F::size_bits);
    if x_size >= infinity {
        return (x_size > infinity && x_size & least_normal >> 1 == 0)
            .then_some(Exception::Invalid);
    }
    // No result rounds to the greatest float but by overflowing.
    if y_size >= infinity - 1 {
        return Some(Exception::Overflow);
    }
    // expm1 may round the greatest subnormal up to a normal number, and is tiny all the same.
    let is_tiny = y_size < least_normal || (y_size == least_normal && x_size < least_normal);
    // Only 2^n and expm1(0) are tiny and exact. A conversion to an integer could raise invalid.
    let lowest_bit =
        (x_size >> F::FRACTION_BITS) + u64::from(x_size.trailing_zeros().min(F::FRACTION_BITS));
    let is_whole = lowest_bit >= F::BIAS + u64::from(F::FRACTION_BITS);
    let is_exact = || x_size == 0 || y_size != 0 && is_whole && is_exact::<K, F>(x);
    (is_tiny && !is_exact()).then_some(Exception::Underflow)
}

#[inline(never)]
fn is_exact<K: Directed<F>, F: Float>(x: F) -> bool {
    let bound = |rounding| by_integers::<K, F>(x, rounding).map(F::pattern);
    bound(Rounding::Up) == bound(Rounding::Down)
}

#[cold]
#[inline(never)]
#[allow(improper_ctypes_definitions, reason = "a C function cannot unwind, so it can be jumped to")]
extern "C" fn unusual<K: Directed<F> + Thresholds<F>, F: Float>(x: F) -> F {
    let with_exception = |y| (y, exception::<K, F>(x, y));
    let (y, exception) = if is_quiet_tail::<K, F>(x) {
        with_exception(call::<K, F>(x))
    } else {
        guarded(|rounding| with_exception(directed::one::<K, F>(x, rounding)))
    };
    if let Some(exception) = exception {
        if is_range_error::<K, F>(exception, x, y) {
            errno::set_errno(errno::Errno(libc::ERANGE));
        }
        raise(exception);
    }
    y
}

#[cfg(target_arch = "x86_64")]
#[inline(never)]
fn each<K: Directed<F>, F: Float>(buffers: kernels::Buffers<'_, F>) {
    guarded(|rounding| directed::each::<K, F>(truexp::Backend::active(), buffers, rounding));
}

/// Every name of a function shares this one copy of its kernel.
#[inline(always)]
fn scalar<K: Directed<F> + Thresholds<F>, F: Float>(x: F) -> F {
    truexp_ffi::scalar_or::<K, _>(x, |x| unusual::<K, _>(x))
}

/// Exports a function under each of the names.
macro_rules! export_scalar {
    ($function:ident, $float:ident: $($name:expr),+) => {$(
        const _: () = {
            #[unsafe(export_name = $name)]
            extern "C" fn named(x: $float) -> $float {
                scalar::<kernels::$function::Exact, _>(x)
            }
        };
    )+};
}

/// Exports a function under each of the names, and under the vector names that go with them.
macro_rules! export_with_vectors {
    ($function:ident, $float:ident: $($name:expr),+) => {$(
        export_scalar!($function, $float: $name);
        #[cfg(target_arch = "x86_64")]
        truexp_ffi::export_vector_variants!(
            $name, $float, kernels::$function::Exact, each::<kernels::$function::Exact, _>
        );
    )+};
}

/// C's name, the one that `-ffast-math` called before glibc 2.31, and those for the `_FloatN` types.
macro_rules! export {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        export!($name, f32, "f", "f32");
        export!($name, f64, "", "f64" "f32x");
    };
    ($name:ident, $float:ident, $suffix:literal, $($sized:literal)+) => {
        export_with_vectors!($name, $float:
            concat!(stringify!($name), $suffix),
            concat!("__", stringify!($name), $suffix, "_finite")
        );
        export_scalar!($name, $float: $(concat!(stringify!($name), $sized)),+);
    };
}

family!(exp, export!);
// Programs from before glibc 2.27 may call these.
export_scalar!(exp10, f32: "pow10f");
export_scalar!(exp10, f64: "pow10");
