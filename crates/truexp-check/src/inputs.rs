//! Sets of inputs. Each is the same on every machine, and can be read in any order.

use crate::Real;

/// A set of inputs.
pub enum Inputs<F> {
    /// All 2^32 f32 patterns, widened if `F` is `f64`.
    EveryF32,
    /// This many inputs, drawn so that every regime gets its share.
    Sample(u64),
    /// These inputs.
    Listed(Vec<F>),
}

impl<F: Real> Inputs<F> {
    /// How many there are.
    pub fn count(&self) -> u64 {
        match self {
            Self::EveryF32 => 1 << 32,
            Self::Sample(count) => *count,
            Self::Listed(list) => list.len() as u64,
        }
    }

    /// Fills `out` with the inputs from `start` on.
    pub fn read(&self, start: u64, out: &mut [F]) {
        let slots = out.iter_mut().zip(start..);
        match self {
            Self::EveryF32 if F::WIDTH == 32 => slots.for_each(|(x, i)| *x = F::from_pattern(i)),
            Self::EveryF32 => {
                slots.for_each(|(x, i)| *x = F::nearest(f32::from_bits(i as u32).into()))
            }
            Self::Sample(_) => slots.for_each(|(x, i)| *x = sample(i)),
            Self::Listed(list) => slots.for_each(|(x, i)| *x = list[i as usize]),
        }
    }
}

/// Random bits for an index, by the SplitMix64 generator (Steele, Lea and Flood).
fn random(index: u64) -> u64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Regimes come in runs, so that whole vectors take the path without care for edges.
pub(crate) fn sample<F: Real>(index: u64) -> F {
    const RUN: u64 = 128;
    let bits = random(index);
    let unit = bits as i64 as f64 / (1u64 << 63) as f64;
    let octaves = (F::BIAS + 1) as f64;
    let precision = u64::from(F::FRACTION_BITS);
    match index / RUN % 8 {
        0 => F::from_pattern(bits),
        1 | 2 => F::nearest(unit * 30.0),
        // Up to where e^x leaves the normal range, and past where 2^x does.
        3 => F::nearest(unit * octaves * 0.67),
        4 => F::nearest(unit * octaves * 1.2),
        // Around the subnormal results of e^x.
        5 => F::nearest((unit * precision as f64 - octaves) * core::f64::consts::LN_2),
        // Every binade from where e^x leaves 1, and then up to where sin x leaves the vector path.
        regime => {
            let (top, binades) = if regime == 6 { (6, precision + 12) } else { (21, 32) };
            let field = F::BIAS + top - random(!index) % binades;
            let sign_and_fraction = bits & (F::SIGN | ((1 << precision) - 1));
            F::from_pattern(sign_and_fraction | field << precision)
        }
    }
}
