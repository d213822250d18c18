//! Sets of inputs. Each is the same on every machine, and can be read in any order.

use crate::Real;
use crate::function::Function;

/// A set of inputs. For a function of two arguments, an input is a pair.
pub enum Inputs<F> {
    /// All 2^32 f32 patterns, widened if `F` is `f64`. Only for a function of one argument.
    EveryF32,
    /// This many from the function's sampler.
    Sample(u64),
    /// These numbers, with each pair side by side.
    Listed(Vec<F>),
}

impl<F: Real> Inputs<F> {
    /// How many there are.
    pub fn count(&self, function: &Function) -> u64 {
        match self {
            Self::EveryF32 => 1 << 32,
            Self::Sample(count) => *count,
            Self::Listed(list) => (list.len() / function.arity()) as u64,
        }
    }

    /// Fills `columns` with the inputs from `start` on.
    pub fn read(&self, function: &Function, start: u64, columns: &mut [F]) {
        let arity = function.arity();
        for (argument, column) in columns.chunks_mut(columns.len() / arity).enumerate() {
            let slots = column.iter_mut().zip(start..);
            match self {
                Self::EveryF32 if F::WIDTH == 32 => {
                    slots.for_each(|(x, i)| *x = F::from_pattern(i))
                }
                Self::EveryF32 => {
                    slots.for_each(|(x, i)| *x = F::nearest(f32::from_bits(i as u32).into()))
                }
                Self::Sample(_) => slots.for_each(|(x, i)| *x = function.sample(i)[argument]),
                Self::Listed(list) => {
                    slots.for_each(|(x, i)| *x = list[i as usize * arity + argument])
                }
            }
        }
    }
}

/// Random bits for an index, by the SplitMix64 generator (Steele, Lea and Flood).
pub fn random(index: u64) -> u64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A sampler's regimes come in runs this long, so that whole vectors take the fast path.
pub const RUN: u64 = 128;

/// A number in [−1, 1], from random bits.
pub fn signed_unit(bits: u64) -> f64 {
    bits as i64 as f64 / (1u64 << 63) as f64
}
