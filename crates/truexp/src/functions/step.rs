//! The first and last move of every exponential: splitting off a power of two, and putting it back.

use core::marker::PhantomData;

use crate::float::Format;
use crate::lanes::{Lanes, fma, mul_add};

/// A number n = k + j/N near the result's base-2 logarithm, with k whole and 0 ≤ j < N.
#[derive(Clone, Copy)]
pub struct Step<F, V, const N: usize> {
    /// n plus a shifter, so that its low bits hold j, and the bits above them k.
    pub z: V,
    /// A multiple of 1/N.
    pub n: V,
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

/// The number whose sum with a smaller one rounds that to a multiple of 1/N.
#[inline(always)]
pub fn shifter<F: Format, const N: usize>() -> F {
    F::nearest(1.5 * (1u64 << F::FRACTION_BITS) as f64 / N as f64)
}

impl<F: Format, V: Lanes<F>, const N: usize> Step<F, V, N> {
    /// From `z`, the rounded sum of the logarithm and `shifter`.
    #[inline(always)]
    pub fn new(z: V, shifter: F) -> Self {
        Self { z, n: z - shifter, float: PhantomData }
    }

    /// The step nearest to x · `log2_base`. Which of two near ones it is may depend on the machine.
    #[inline(always)]
    pub fn near(x: V, log2_base: F) -> Self {
        Self::new(mul_add(x, log2_base, shifter::<F, N>()), shifter::<F, N>())
    }

    /// Like [`Step::near`], but the same on every machine.
    #[inline(always)]
    pub fn fixed(x: V, log2_base: F, shifter: F) -> Self {
        Self::new(fma(x, log2_base, shifter), shifter)
    }

    /// The step that z holds, where the shifter was `drop` too low.
    #[inline(always)]
    pub fn lowered(self, drop: F) -> Self {
        Self { n: self.n - drop, ..self }
    }

    /// k, as an integer in the place of the exponent field.
    #[inline(always)]
    pub fn exponent(self) -> V {
        self.shifted().and_bits(self.z.splat_bits(u64::MAX << F::FRACTION_BITS))
    }

    /// 2^k, where that is normal.
    #[inline(always)]
    pub fn power(self) -> V {
        self.exponent().add_bits(self.z.splat(F::from(1u8)))
    }

    /// y · 2^k, where that and 2^k are normal.
    #[inline(always)]
    pub fn scale(self, y: V) -> V {
        if V::SCALES {
            y.scale_by_floor(self.n)
        } else if V::COUNT == 1 && !V::IN_LOOP {
            // A scalar would have to travel to the integer registers and back.
            y * self.power()
        } else {
            y.add_bits(self.exponent())
        }
    }

    /// Entry j.
    #[inline(always)]
    pub fn entry(self, table: &'static Powers<F, N>) -> V {
        self.z.lookup(&table.entries)
    }

    /// Entry j times 2^k, where that is normal.
    #[inline(always)]
    pub fn scaled_entry(self, table: &'static Powers<F, N>) -> V {
        if V::SCALES {
            self.scale(self.entry(table))
        } else {
            self.z.lookup(&table.less_index).add_bits(self.shifted())
        }
    }

    /// k in the place of the exponent field, and j below it.
    #[inline(always)]
    fn shifted(self) -> V {
        self.z.shl_bits(F::FRACTION_BITS - N.ilog2())
    }
}
