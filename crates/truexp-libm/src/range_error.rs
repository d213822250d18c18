//! When `errno` is set. C leaves much of that open, and programs lean on glibc's choice.

use core::f64::consts::{LN_2, LOG10_2};
use core::ffi::c_int;
use core::hint::black_box;

use libc::{EDOM, ERANGE};
use truexp::Float;
use truexp::internal::Exception;

/// The sizes of exponent from which glibc 2.36 reports underflow and overflow, whatever the result
/// rounds to. Those for `f32` are where an exponential falls below the least subnormal. A function that
/// is not here reports them only by its result.
const THRESHOLDS: &[(&str, [f64; 2])] = &[
    ("expf", [149.0 * LN_2, 0.0]),
    ("exp2f", [149.0_f64.next_up(), 0.0]),
    ("exp10f", [149.0 * LOG10_2, 0.0]),
    ("expm1f", [f64::INFINITY, 0.0]),
    ("powf", [149.0 * LN_2, 0.0]),
    ("erfcf", [10.140625, 0.0]),
    ("exp", [1024.0, 1024.0]),
    ("exp2", [1075.0, 0.0]),
    ("expm1", [f64::INFINITY, 0.0]),
    ("pow", [1024.0, 1024.0]),
    ("erfc", [28.0, 0.0]),
];

/// The size of an exponential's argument, or of y · ln x for a power.
#[inline(always)]
fn exponent<F: Float>(x: &[F]) -> f64 {
    let first = x[0].into().abs();
    x.get(1).map_or(first, |&y| (y.into() * truexp::fast::log(first)).abs())
}

/// The `errno` that goes with an exception of the function `name`, where y is the result for x. It
/// needs the default environment, unless x is one normal number.
#[inline(always)]
pub fn errno<F: Float>(name: &str, exception: Exception, x: &[F], y: F) -> Option<c_int> {
    let [underflow, overflow] = THRESHOLDS
        .iter()
        .find(|(known, _)| *known == name)
        .map_or([f64::INFINITY; 2], |&(_, sizes)| sizes);
    match exception {
        Exception::Overflow => {
            (exponent(x) >= overflow || y.size_bits() == F::INFINITE).then_some(ERANGE)
        }
        // Not a zero at a subnormal argument, where glibc returns that argument.
        Exception::Underflow => {
            // Hidden, or the test may become a comparison, to which a subnormal looks like zero.
            let (size, is_zero) = (exponent(x), black_box(y.size_bits()) == 0);
            (size >= underflow || is_zero && size > 1.0).then_some(ERANGE)
        }
        Exception::DivideByZero => Some(ERANGE),
        Exception::Invalid => x.iter().all(|x| x.size_bits() <= F::INFINITE).then_some(EDOM),
    }
}
