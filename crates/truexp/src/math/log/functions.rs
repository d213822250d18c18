//! The four functions, which differ in their base, and in whether they add 1 to x.

use super::accurate::logarithm;
use super::constants::{accurate, bases};
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::kernel::Function;

/// The constants of a base b.
pub struct Base {
    /// 1 / ln b, in two parts.
    pub factor_f32: [f32; 2],
    /// The same in f64.
    pub factor_f64: [f64; 2],
    /// log_b 2, in two parts.
    pub octave: [f32; 2],
    /// With no table, m runs over an octave from here. Where adding e · `octave` to log_b m cancels, the
    /// sum is then exact.
    pub start: f64,
    /// log_b(1 + f), from its term in f² on.
    pub fast: [f32; 9],
    /// log_b(1 + f), from its term in f on.
    pub approx: [f32; 8],
}

impl Base {
    /// 1 / ln b in two parts, for either type.
    #[inline(always)]
    pub fn factor<F: Format>(&self) -> [F; 2] {
        let ([a, b], [c, d]) = (self.factor_f32, self.factor_f64);
        if F::WIDTH == 32 {
            [F::nearest(a.into()), F::nearest(b.into())]
        } else {
            [F::nearest(c), F::nearest(d)]
        }
    }
}

/// log_b x, or ln(1 + x).
pub trait Logarithm: Function + Copy + Default + Send + Sync {
    /// Its constants.
    const BASE: Base;
    /// 2^k times a fraction is log_b 2, unless b is 2. The accurate path takes them.
    const FIXED_OCTAVE: Option<(i8, [u128; 2])>;
    /// Whether it takes 1 + x.
    const ADDS_ONE: bool;
    /// Whether b is e, so that the sum needs no factor.
    const IS_NATURAL: bool = Self::BASE.factor_f64[0] == 1.0;
    /// Whether b is 2.
    const IS_BINARY: bool = Self::BASE.octave[0] == 1.0;
}

macro_rules! logarithm {
    ($doc:literal, $name:ident: $base:ident, $octave:expr, adds_one: $adds_one:literal) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Default)]
        pub struct $name;

        impl Logarithm for $name {
            const BASE: Base = bases::$base;
            const FIXED_OCTAVE: Option<(i8, [u128; 2])> = $octave;
            const ADDS_ONE: bool = $adds_one;
        }

        impl Function for $name {
            #[inline(always)]
            fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
                Some(logarithm::<Self, F, W>(x, rounding))
            }

            #[inline(always)]
            fn is_pole<F: Format>(_: [F; 1]) -> bool {
                true
            }

            #[inline(always)]
            fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
                !Self::ADDS_ONE || x.size_bits() == 0
            }
        }
    };
}

logarithm!("ln x.", E: E, Some((0, accurate::LN_2)), adds_one: false);
logarithm!("log2 x.", Two: TWO, None, adds_one: false);
logarithm!("log10 x.", Ten: TEN, Some((-1, accurate::LOG10_4)), adds_one: false);
logarithm!("ln(1 + x).", OnePlus: E, Some((0, accurate::LN_2)), adds_one: true);
