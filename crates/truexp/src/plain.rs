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

use crate::format::Format;
use crate::functions;
use crate::kernel::Kernel;
use crate::lanes::machine::{LoopBody, Machine};
use crate::lanes::{Scalar, each};

/// A kernel that has no rounding test inside a loop. `M` is a [`LoopBody`].
#[doc(hidden)]
#[inline(always)]
pub fn without_branch<M: Machine, F: Format, const I: usize>(
    kernel: impl Kernel<F, I>,
    x: [F; I],
) -> F {
    let estimate = kernel.special_cases(each!(I, |i| Scalar::<F, M>::new(x[i])));
    assert!(estimate.passed.is_none());
    estimate.value().0
}

macro_rules! plain {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($($x:ident)+) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        #[must_use]
        pub fn $name($($x: f32),+) -> f32 {
            without_branch::<LoopBody, f32, _>(<$kernel>::default(), [$($x),+])
        }
    };
}

functions!(Exact, Plain, plain!);

/// The [`fast`](crate::fast) tier's bits.
pub mod fast {
    use super::*;
    functions!(Fast, Plain, plain!);
}

/// The [`approx`](crate::approx) tier's bits.
pub mod approx {
    use super::*;
    functions!(Approx, Plain, plain!);
}
