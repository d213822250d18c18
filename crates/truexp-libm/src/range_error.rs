//! When `errno` becomes `ERANGE`. C leaves much of that open, and programs lean on glibc's choice.

use truexp::Float;
use truexp::internal as kernels;
use truexp_ffi::environment::Exception;

/// The least sizes of argument at which glibc reports an exception whatever the result rounds to.
pub trait Thresholds<F> {
    const UNDERFLOW: F;
    const OVERFLOW: F;
}

macro_rules! thresholds {
    ($($name:ident $float:ident: $underflow:expr, $overflow:expr;)+) => {$(
        impl Thresholds<$float> for kernels::$name::Exact {
            const UNDERFLOW: $float = $underflow;
            const OVERFLOW: $float = $overflow;
        }
    )+};
}

// As glibc 2.36 has them. Those for `f32` are where the true value falls below the least subnormal.
thresholds! {
    exp f32: 103.278_93, 0.0;
    exp2 f32: 149.000_02, 0.0;
    exp10 f32: 44.853_47, 0.0;
    expm1 f32: f32::INFINITY, 0.0;
    exp f64: 1024.0, 1024.0;
    exp2 f64: 1075.0, 0.0;
    exp10 f64: f64::INFINITY, f64::INFINITY;
    expm1 f64: f64::INFINITY, 0.0;
}

/// Whether an exception is a range error too, where `y` is the result for `x`.
#[inline(always)]
pub fn is_range_error<K: Thresholds<F>, F: Float>(exception: Exception, x: F, y: F) -> bool {
    match exception {
        Exception::Overflow => {
            y.size_bits() == F::INFINITE || x.size_bits() >= K::OVERFLOW.pattern()
        }
        // Not -0, which only expm1 gives, and there glibc returns the argument.
        Exception::Underflow => y.pattern() == 0 || x.size_bits() >= K::UNDERFLOW.pattern(),
        Exception::Invalid => false,
    }
}
