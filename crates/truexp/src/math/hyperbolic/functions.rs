//! The three functions.

use super::accurate::hyperbolic;
use super::constants::accurate::{COSH_TERMS, SINH_TERMS, TANH_TERMS};
use super::constants::tables::OVERFLOW;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::kernel::Function;
use crate::math::symmetric::Symmetric;

/// sinh, cosh or tanh.
pub trait Hyperbolic: Symmetric {
    /// The accurate path's series.
    const TERMS: [[u128; 2]; 9];
    /// Whether it is the quotient of the other two.
    const IS_TANH: bool = !Self::GROWS;
}

macro_rules! hyperbolic {
    ($doc:literal, $name:ident: $terms:ident, is_odd: $is_odd:literal, limit: $limit:expr, from: $settled:expr) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Default)]
        pub struct $name;

        impl Symmetric for $name {
            const IS_ODD: bool = $is_odd;
            const GROWS: bool = Self::LIMIT > 1.0;
            const LIMIT: f64 = $limit;
            const SETTLED: [f64; 2] = $settled;
        }

        impl Hyperbolic for $name {
            const TERMS: [[u128; 2]; 9] = $terms;
        }

        impl Function for $name {
            #[inline(always)]
            fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
                Some(hyperbolic::<Self, F, W>(x, rounding))
            }

            #[inline(always)]
            fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
                x.size_bits() == 0
            }
        }
    };
}

hyperbolic!("sinh x.", Sinh: SINH_TERMS, is_odd: true, limit: f64::INFINITY, from: OVERFLOW);
hyperbolic!("cosh x.", Cosh: COSH_TERMS, is_odd: false, limit: f64::INFINITY, from: OVERFLOW);
hyperbolic!("tanh x.", Tanh: TANH_TERMS, is_odd: true, limit: 1.0, from: [9.5, 19.5]);
