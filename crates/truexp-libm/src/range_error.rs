//! When `errno` is set. C leaves much of that open, and programs lean on glibc's choice.

use core::ffi::c_int;

use libc::{EDOM, ERANGE};
use truexp::Float;
use truexp::internal::Exception;

/// The least sizes of argument at which glibc 2.36 reports underflow and overflow, whatever the result
/// rounds to. Those for `f32` are where the true value falls below the least subnormal. A function that
/// is not here reports them only by its result.
const THRESHOLDS: &[(&str, [f64; 2])] = &[
    ("expf", [103.278_93, 0.0]),
    ("exp2f", [149.000_02, 0.0]),
    ("exp10f", [44.853_47, 0.0]),
    ("expm1f", [f64::INFINITY, 0.0]),
    ("exp", [1024.0, 1024.0]),
    ("exp2", [1075.0, 0.0]),
    ("expm1", [f64::INFINITY, 0.0]),
];

/// The `errno` that goes with an exception of the function `name`, where y is the result for x.
#[inline(always)]
pub fn errno<F: Float>(name: &str, exception: Exception, x: &[F], y: F) -> Option<c_int> {
    let [underflow, overflow] = THRESHOLDS
        .iter()
        .find(|(known, _)| *known == name)
        .map_or([f64::INFINITY; 2], |&(_, sizes)| sizes)
        .map(|size| x[0].size_bits() >= F::nearest(size).pattern());
    match exception {
        Exception::Overflow => (overflow || y.size_bits() == F::INFINITE).then_some(ERANGE),
        // Not −0 at a subnormal argument, where glibc returns that.
        Exception::Underflow => (underflow || y.pattern() == 0).then_some(ERANGE),
        Exception::DivideByZero => Some(ERANGE),
        Exception::Invalid => x.iter().all(|x| x.size_bits() <= F::INFINITE).then_some(EDOM),
    }
}
