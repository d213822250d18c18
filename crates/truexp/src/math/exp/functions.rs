//! The three functions, which differ in their constants alone.

use super::accurate::power;
use super::base::{Base, BaseConstants, WidenedBase};
use super::constants::{accurate, bases, exceptional};
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::kernel::Function;

macro_rules! base {
    ($doc:literal, $base:ident: $name:ident, $single:ident, $double:ident, $log2:ident) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Default)]
        pub struct $base;

        base!(@ $base, f32, $single);
        base!(@ $base, f64, $double);

        impl WidenedBase for $base {
            const LOG2: [f64; 2] = bases::$log2;
            const EXCEPTIONAL_CASES: &[[f32; 2]] = &exceptional::$name;
        }

        impl Function for $base {
            #[inline(always)]
            fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
                Some(power::<F, W>(&accurate::$name, x, rounding))
            }

            /// Only 2^n is tiny and exact.
            #[inline(always)]
            fn is_exact<F: Format>([x]: [F; 1], result_is_zero: bool) -> bool {
                <Self as Base<f64>>::IS_TWO && !result_is_zero && is_whole(x)
            }
        }
    };
    (@ $base:ident, $float:ty, $constants:ident) => {
        impl Base<$float> for $base {
            const CONSTANTS: BaseConstants<$float> = bases::$constants;
            const IS_E: bool = bases::$constants.ln_b[0] == 1.0;
            const IS_TWO: bool = bases::$constants.log2_b == 1.0;
        }
    };
}

base!("e^x.", E: EXP, EXP_F32, EXP_F64, EXP_WIDE_LOG2);
base!("2^x.", Two: EXP2, EXP2_F32, EXP2_F64, EXP2_WIDE_LOG2);
base!("10^x.", Ten: EXP10, EXP10_F32, EXP10_F64, EXP10_WIDE_LOG2);

/// For a normal number. A conversion to an integer could raise invalid.
#[inline(always)]
fn is_whole<F: Format>(x: F) -> bool {
    let size = x.size_bits();
    let zeros = size.trailing_zeros().min(F::FRACTION_BITS);
    (size >> F::FRACTION_BITS) + u64::from(zeros) >= F::BIAS + u64::from(F::FRACTION_BITS)
}
