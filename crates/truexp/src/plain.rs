//! The f32 exp family without a branch, so that the compiler vectorises an ordinary loop over it.
//!
//! Each function has the bits of its tier. Build with FMA on, as `-Ctarget-cpu=x86-64-v3` does.
//! A slice call or a [`formula`](crate::formula) is quicker, and needs no flag.
//!
//! ```
//! let (x, mut y) = ([0.5_f32; 64], [1.0_f32; 64]);
//! for (y, x) in y.iter_mut().zip(x) {
//!     *y += truexp::plain::exp(-x * x);
//! }
//! assert_eq!(y[0], 1.0 + truexp::exp(-0.25_f32));
//! ```

use crate::family;
use crate::kernel::Kernel;
use crate::lanes::{BUILD_HAS_FMA, Scalar};
use crate::list::in_tier;

/// A kernel that leaves no lane in doubt inside a loop.
#[doc(hidden)]
#[inline(always)]
pub fn without_branch<K: Kernel<F>, F: crate::Float, const FUSED: bool>(x: F) -> F {
    let estimate = K::estimate::<Scalar<F, FUSED, true>, true>(Scalar(x));
    assert!(estimate.settled.is_none());
    estimate.value.0
}

macro_rules! plain {
    ($doc:expr, $name:ident, $slice:ident, $in_place:ident, $bound:path, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        #[must_use]
        pub fn $name(x: f32) -> f32 {
            #[inline(always)]
            fn generic<F: $bound>(x: F) -> F {
                without_branch::<$kernel, F, BUILD_HAS_FMA>(x)
            }
            generic(x)
        }
    };
}

family!(exp, in_tier! plain, Exact,);

/// The [`fast`](crate::fast) tier's bits.
pub mod fast {
    use super::*;
    family!(exp, in_tier! plain, Fast,);
}

/// The [`approx`](crate::approx) tier's bits.
pub mod approx {
    use super::*;
    family!(exp, in_tier! plain, Approx,);
}
