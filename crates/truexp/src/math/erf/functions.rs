//! The two functions.

use super::accurate::error_function;
use super::constants::single::SETTLED;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::kernel::Function;
use crate::math::symmetric::Symmetric;

/// erf x.
#[derive(Clone, Copy, Default)]
pub struct Erf;

/// erfc x = 1 − erf x.
#[derive(Clone, Copy, Default)]
pub struct Erfc;

impl Symmetric for Erf {
    const IS_ODD: bool = true;
    const HAS_FACTOR: bool = true;
    const LIMIT: f64 = 1.0;
    /// For f64, that is the last entry of the table.
    const SETTLED: [f64; 2] = [SETTLED, 5.9375];
}

impl Function for Erf {
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
        Some(error_function::<false, F, W>(x, rounding))
    }

    #[inline(always)]
    fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
        x.size_bits() == 0
    }
}

impl Function for Erfc {
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
        Some(error_function::<true, F, W>(x, rounding))
    }
}
