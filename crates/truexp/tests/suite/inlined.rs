//! A call has its usual bits where the optimiser knows something of its argument. Scalar calls are
//! inlined only in a build with FMA, as for AArch64.

use std::hint::{black_box, select_unpredictable};

use truexp::{approx, fast, fused, plain};
use truexp_check::Real;
use truexp_check::function::EXP;

use crate::assert_same;

/// LLVM 23 gets the magnitude of this wrong.
#[inline(always)]
fn plainly_negative<F: Real>(bits: u64) -> F {
    select_unpredictable(bits & 1 == 0, F::from_pattern(bits | F::SIGN), F::nearest(-64.0))
}

macro_rules! check {
    ($float:ty: $($function:path),+) => {$({
        #[inline(never)]
        fn inlined(bits: u64) -> [$float; 2] {
            [$function(plainly_negative::<$float>(bits)), $function(<$float>::from_bits(bits as _))]
        }
        for bits in (0..1024).map(|index| EXP.sample::<$float>(index)[0].to_bits() as u64) {
            let x = [plainly_negative(bits), <$float>::from_bits(bits as _)];
            let expected = x.map(black_box($function as fn($float) -> $float));
            assert_same(&x, &inlined(bits), &expected, || stringify!($function).into());
        }
    })+};
}

#[test]
fn a_known_sign_changes_nothing() {
    check!(f32: fast::expm1, approx::expm1, fused::softplus);
    check!(f64: truexp::exp, truexp::expm1, fast::exp, fast::expm1, fused::sigmoid);
    check!(f32: plain::exp, plain::fast::exp, plain::approx::exp);
    check!(f32: plain::expm1, plain::fast::expm1, plain::approx::expm1);
}
