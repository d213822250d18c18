//! The tables that suit each machine, each with its polynomial and the bound on its error.

use super::constants::tables::*;
use crate::arith::poly::{contractible, horner};
use crate::format::{Format, power_of_two};
use crate::lanes::{Lanes, PairTable};

/// An entry: c, and −ln c = `hi` + `lo` / [`Route::LO_SCALE`].
pub struct Entry<V> {
    /// Near 1/m.
    pub c: V,
    /// A multiple of the last place of [`Route::LN2`]'s high part.
    pub hi: V,
    /// The rest.
    pub lo: V,
}

/// A table, and the polynomial that covers the gap between two of its entries.
pub trait Route<F: Format> {
    /// log2 of the number of entries.
    const INDEX_BITS: u32;
    /// ln 2 in two parts.
    const LN2: [F; 2];
    /// How much too large an entry's low part is.
    const LO_SCALE: f64 = 1.0;
    /// Whether r²/2 goes into the high word, so that the polynomial starts at r³.
    const SPLITS_SQUARE: bool;
    /// Whether it emulates FMA, to have the same bits everywhere.
    const IS_STRICT: bool = false;
    /// δ and ε, such that the logarithm is off by under δ·r² + ε·|ln x|.
    const ERROR: [f64; 2];
    /// δ for the square that it has at hand, which is r²/2 if it splits that.
    const FACTOR: f64 = Self::ERROR[0] * if Self::SPLITS_SQUARE { 2.0 } else { 1.0 };

    /// The entry that the low bits name.
    fn lookup<V: Lanes<F>>(index: &V) -> Entry<V>;
    /// The polynomial.
    fn polynomial<V: Lanes<F>>(r: V) -> V;
}

macro_rules! in_registers {
    ($(#[$doc:meta])* $name:ident: $float:ty, $ln2:ident, [$c:ident, $hi:ident, $lo:ident], $p:ident, splits_square: $splits:literal, $error:expr) => {
        $(#[$doc])*
        pub struct $name;

        impl Route<$float> for $name {
            const INDEX_BITS: u32 = $c.len().ilog2();
            const LN2: [$float; 2] = $ln2;
            const SPLITS_SQUARE: bool = $splits;
            const ERROR: [f64; 2] = $error;

            #[inline(always)]
            fn lookup<V: Lanes<$float>>(index: &V) -> Entry<V> {
                Entry { c: index.lookup(&$c), hi: index.lookup(&$hi), lo: index.lookup(&$lo) }
            }
            #[inline(always)]
            fn polynomial<V: Lanes<$float>>(r: V) -> V {
                horner(r, &$p)
            }
        }
    };
}

in_registers! {
    /// f32 in one 256-bit register. The sweep shows that its bound is wide enough.
    Eight: f32, LN2_F32, [C_F32_8, HI_F32_8, LO_F32_8], P_F32_8, splits_square: true,
    [1.25 * power_of_two(-27), 1.5 * power_of_two(-37)]
}

in_registers! {
    /// f32 in two 512-bit registers. The sweep shows that its bound is wide enough.
    ThirtyTwo: f32, LN2_F32, [C_F32_32, HI_F32_32, LO_F32_32], P_F32_32, splits_square: false,
    [1.25 * power_of_two(-23), 1.5 * power_of_two(-36)]
}

in_registers! {
    /// f64 in two 512-bit registers: `math/log/sum.g`.
    Sixteen: f64, LN2_F64, [C_F64_16, HI_F64_16, LO_F64_16], P_F64_16, splits_square: true,
    [1.5 * power_of_two(-56), power_of_two(-74)]
}

/// The bits of a pair's first word that hold c.
pub(super) const BITS_OF_C: u64 = u64::MAX << 42;

/// f64, for lanes that load their entries one by one: `math/log/sum.g`. `FINE` is for pow, and `STRICT`
/// with it for its `fast` tier.
pub struct InMemory<const FINE: bool = false, const STRICT: bool = false>;

impl<const FINE: bool, const STRICT: bool> Route<f64> for InMemory<FINE, STRICT> {
    const INDEX_BITS: u32 = 8;
    const LN2: [f64; 2] = LN2_F64;
    const LO_SCALE: f64 = power_of_two(31);
    const SPLITS_SQUARE: bool = FINE;
    const IS_STRICT: bool = STRICT;
    const ERROR: [f64; 2] =
        [if FINE { power_of_two(-59) } else { 1.5 * power_of_two(-49) }, power_of_two(-73)];

    #[inline(always)]
    fn lookup<V: Lanes<f64>>(index: &V) -> Entry<V> {
        static PAIRS: PairTable = PairTable(PAIRS_F64);
        let (word, hi) = index.lookup_pair_in_place(&PAIRS.0);
        let c = word.and_bits(word.splat_bits(BITS_OF_C));
        Entry { c, hi, lo: word - c }
    }

    #[inline(always)]
    fn polynomial<V: Lanes<f64>>(r: V) -> V {
        if const { FINE && STRICT } {
            horner(r, &P_F64_POW)
        } else if const { FINE } {
            horner(contractible(r), &P_F64_POW).0
        } else {
            horner(contractible(r), &P_F64_256).0
        }
    }
}
