//! The first and last step of every exponential: splitting off a power of two, and putting it back.

use core::marker::PhantomData;

use crate::arith::shifter;
use crate::format::{Format, pattern_of};
use crate::lanes::{Lanes, fma, mul_add};

/// n = k + j/N, near the result's base-2 logarithm, with k whole and 0 ≤ j < N.
#[derive(Clone, Copy)]
pub struct Exponent<F, V> {
    /// n plus a shifter, so that its low bits hold j, and the bits above them k.
    pub z: V,
    /// A multiple of 1/N.
    pub n: V,
    /// log2 N.
    index_bits: u32,
    float: PhantomData<F>,
}

/// A table of N numbers near 2^(j/N), or near a constant times that.
pub struct Powers<F, const N: usize> {
    entries: [F; N],
    /// Each entry's bits, less the j that comes along when z is shifted onto the exponent field.
    less_index: [F; N],
}

macro_rules! powers_constructor {
    ($name:ident, $float:ty, $bits:ty) => {
        impl<const N: usize> Powers<$float, N> {
            /// A table of these entries.
            pub const fn $name(entries: [$float; N]) -> Self {
                let mut less_index = entries;
                let mut j = 0;
                while j < N {
                    let index = (j as $bits) << (<$float>::FRACTION_BITS - N.ilog2());
                    less_index[j] = <$float>::from_bits(entries[j].to_bits() - index);
                    j += 1;
                }
                Self { entries, less_index }
            }
        }
    };
}

powers_constructor!(singles, f32, u32);
powers_constructor!(doubles, f64, u64);

impl<F: Format, V: Lanes<F>> Exponent<F, V> {
    /// From z, the rounded sum of the logarithm and a shifter for multiples of 2^-`index_bits`.
    #[inline(always)]
    pub fn from_shifted(z: V, shifter: F, index_bits: u32) -> Self {
        Self { z, n: z - shifter, index_bits, float: PhantomData }
    }

    /// The n nearest to x · `log2_b`, by the same operations on every machine.
    #[inline(always)]
    pub fn nearest(x: V, log2_b: F, shifter: F, index_bits: u32) -> Self {
        Self::from_shifted(fma(x, log2_b, shifter), shifter, index_bits)
    }

    /// An n near x · `log2_b`. Which of two near ones it is may depend on the machine.
    #[inline(always)]
    pub fn near<const N: usize>(x: V, log2_b: F) -> Self {
        Self::held_by::<N>(mul_add(x, log2_b, F::nearest(const { shifter::<F>(N.ilog2()) })))
    }

    /// The same again, from its z.
    #[inline(always)]
    pub fn held_by<const N: usize>(z: V) -> Self {
        Self::from_shifted(z, F::nearest(const { shifter::<F>(N.ilog2()) }), const { N.ilog2() })
    }

    /// k, as an integer in the place of the exponent field.
    #[inline(always)]
    pub fn field(self) -> V {
        self.shifted().and_bits(self.z.splat_bits(const { u64::MAX << F::FRACTION_BITS }))
    }

    /// 2^k, where that is normal.
    #[inline(always)]
    pub fn power(self) -> V {
        self.field().add_bits(self.z.splat_bits(const { pattern_of::<F>(1.0) }))
    }

    /// y · 2^k, where that and 2^k are normal.
    #[inline(always)]
    pub fn scale(self, y: V) -> V {
        if const { V::SCALES } {
            y.scale_by_floor(self.n)
        } else if const { V::IS_SCALAR } {
            // A scalar would have to travel to the integer registers and back.
            y * self.power()
        } else {
            y.add_bits(self.field())
        }
    }

    /// Entry j.
    #[inline(always)]
    pub fn entry<const N: usize>(self, table: &'static Powers<F, N>) -> V {
        self.z.lookup(&table.entries)
    }

    /// Entry j times 2^k, where that is normal.
    #[inline(always)]
    pub fn scaled_entry<const N: usize>(self, table: &'static Powers<F, N>) -> V {
        if const { V::SCALES } {
            self.scale(self.entry(table))
        } else {
            self.z.lookup(&table.less_index).add_bits(self.shifted())
        }
    }

    /// k in the place of the exponent field, and j below it.
    #[inline(always)]
    fn shifted(self) -> V {
        self.z.shl_bits(F::FRACTION_BITS - self.index_bits)
    }
}
