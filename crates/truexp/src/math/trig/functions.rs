//! The two functions.

use super::accurate::sin;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::kernel::Function;
use crate::math::symmetric::Symmetric;

/// Sine or cosine.
pub trait Wave: Symmetric {
    /// Whether the argument moves on by a quarter turn.
    const IS_COSINE: bool = !Self::IS_ODD;
}

macro_rules! wave {
    ($doc:literal, $name:ident, is_cosine: $is_cosine:literal) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Default)]
        pub struct $name;

        impl Symmetric for $name {
            const IS_ODD: bool = !$is_cosine;
        }

        impl Wave for $name {}

        impl Function for $name {
            #[inline(always)]
            fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
                Some(sin::<F, W>(x, $is_cosine, rounding))
            }

            #[inline(always)]
            fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
                x.size_bits() == 0
            }
        }
    };
}

wave!("sin x.", Sine, is_cosine: false);
wave!("cos x.", Cosine, is_cosine: true);
