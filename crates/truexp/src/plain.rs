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

use crate::functions;
use crate::kernel::Kernel;
use crate::lanes::machine::LoopBody;
use crate::lanes::{Scalar, each};

/// A kernel that has no rounding test inside a loop. With `BOUNDED`, x is in its fast domain.
#[inline(always)]
fn without_branch<const BOUNDED: bool, const I: usize>(
    kernel: impl Kernel<f32, I>,
    x: [f32; I],
) -> f32 {
    let x = each!(I, |i| Scalar::<f32, LoopBody>::new(x[i]));
    let estimate = if const { BOUNDED } { kernel.fast_path(x) } else { kernel.special_cases(x) };
    assert!(estimate.passed.is_none());
    estimate.value().0
}

macro_rules! plain {
    ($bounded:literal $tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($($x:ident)+) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        #[must_use]
        pub fn $name($($x: f32),+) -> f32 {
            without_branch::<$bounded, _>(<$kernel>::default(), [$($x),+])
        }
    };
}

macro_rules! tiers {
    ($bounded:literal) => {
        functions!(Exact, Plain, plain! $bounded);

        /// The [`fast`](crate::fast) tier's bits.
        pub mod fast {
            use super::*;
            functions!(Fast, Plain, plain! $bounded);
        }

        /// The [`approx`](crate::approx) tier's bits.
        pub mod approx {
            use super::*;
            functions!(Approx, Plain, plain! $bounded);
        }
    };
}

tiers!(false);

/// The same with no special cases, and so quicker, for a caller who keeps |x| below a bound.
///
/// | `exp` | `exp2` | `exp10` | `expm1` |
/// |---|---|---|---|
/// | 87 | 125 | 37.5 | 32 |
///
/// There the bits are the tier's. For any other x, NaN among them, the result is some `f32`.
///
/// ```
/// assert_eq!(truexp::plain::bounded::fast::exp(-86.9), truexp::fast::exp(-86.9_f32));
/// ```
pub mod bounded {
    use super::*;
    tiers!(true);
}
