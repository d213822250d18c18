//! The types that the public functions take.

use crate::format::Format;
use crate::kernel::Kernel;

/// `f32` or `f64`.
pub trait Float: Format {
    /// A kernel for both types, as one for this type.
    #[doc(hidden)]
    fn kernel<K, const I: usize, const O: usize>(kernel: K) -> impl Kernel<Self, I, O>
    where
        K: Kernel<f32, I, O> + Kernel<f64, I, O>;
}

/// `f32` alone: the bound of functions that have no `f64` form.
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
