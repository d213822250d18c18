//! The types that the public functions take.

use crate::format::Format;
use crate::kernel::Kernel;

/// `f32` or `f64`.
#[diagnostic::on_unimplemented(
    message = "this truexp function takes `f32` or `f64`, and not `{Self}`",
    label = "neither `f32` nor `f64`",
    note = "inside a formula, call `truexp::formula::exp(x)` or `x.exp()`, and likewise for the others",
    note = "for a slice, an array or a `Vec`, call `exp_slice(&x, &mut y)` or `exp_in_place(&mut x)`",
    note = "for an integer, write `2.0` or `n as f64`",
    note = "`truexp::half` takes `f16` and `bf16`, and `truexp::ndarray` that crate's arrays, behind features of those names"
)]
pub trait Float: Format {
    /// A kernel for both types, as one for this type.
    #[doc(hidden)]
    fn kernel<K, const I: usize, const O: usize>(kernel: K) -> impl Kernel<Self, I, O>
    where
        K: Kernel<f32, I, O> + Kernel<f64, I, O>;
}

/// `f32` alone: the bound of functions that have no `f64` form.
#[diagnostic::on_unimplemented(
    message = "in this tier, this truexp function takes only `f32`, and not `{Self}`",
    label = "not `f32`",
    note = "for `f64`, call the exact tier, such as `truexp::exp`, or `truexp::fast` where it has the function",
    note = "inside a formula, call `truexp::formula::approx::exp(x)`, and likewise for the others"
)]
pub trait Single: Float {
    /// A kernel for `f32`, as one for this type.
    #[doc(hidden)]
    fn kernel<K, const I: usize, const O: usize>(kernel: K) -> impl Kernel<Self, I, O>
    where
        K: Kernel<f32, I, O>;
}

macro_rules! implement {
    ($bound:ident for $float:ty: $($served:ty),+) => {
        impl $bound for $float {
            #[inline(always)]
            fn kernel<K, const I: usize, const O: usize>(kernel: K) -> impl Kernel<Self, I, O>
            where
                $(K: Kernel<$served, I, O>,)+
            {
                kernel
            }
        }
    };
}

implement!(Float for f32: f32, f64);
implement!(Float for f64: f32, f64);
implement!(Single for f32: f32);
