//! Sine and cosine.

use core::f64::consts::FRAC_PI_2;

use super::exp::{EXP, is_zero_or_beyond};
use super::log::in_binades;
use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

/// sin x.
pub const SIN: Function = Function {
    name: "sin",
    usual: &[[-30.0, 30.0]],
    in_f64: |[x, _]| x.sin(),
    in_bignum: |[x, _]| x.sin(),
    is_special: |[x, _]| is_zero_or_beyond(f64::MAX, x),
    side: |[x, _], nearest, epsilon| side(x, nearest, epsilon),
    image: [-1.0, 1.0],
    rises: None,
    reach: 700.0,
    own_cases: [nearest_to_quarter_turns::<f32>, nearest_to_quarter_turns::<f64>],
    samplers: [sample::<f32>, sample::<f64>],
    ..EXP
};

/// cos x.
pub const COS: Function =
    Function { name: "cos", in_f64: |[x, _]| x.cos(), in_bignum: |[x, _]| x.cos(), ..SIN };

/// Beside zero, both functions are a little nearer to zero than their first term.
fn side(x: f64, nearest: f64, epsilon: f64) -> Option<f64> {
    if is_zero_or_beyond(f64::MAX, x) {
        Some(0.0)
    } else {
        (x * x < epsilon / 4.0).then_some(-nearest)
    }
}

/// In each binade, the float that is nearest to a multiple of π/2, and a few that are nearly as near.
fn nearest_to_quarter_turns<F: Real>() -> Vec<f64> {
    let bits = F::FRACTION_BITS as isize;
    let (least, limit) = (1_u128 << bits, 2_u128 << bits);
    let quarters = Big::from(2) / Big::pi(F::BIAS as usize + 300);
    let mut found = Vec::new();
    for binade in 0..=F::BIAS as isize {
        // The denominators of the convergents of the last place, in quarter turns.
        let mut rest = (quarters.clone() << (binade - bits)).fract().with_precision(256).value();
        let mut denominators = vec![0, 1];
        while let [.., before, last] = denominators[..]
            && last < limit
        {
            let inverse = Big::ONE / rest;
            let whole = u128::try_from(inverse.floor().to_int().value()).unwrap_or(limit);
            denominators.push(before + last * whole.min(limit));
            rest = inverse.fract();
        }
        for pair in denominators.windows(2).rev().skip(1).take(2) {
            let (before, last) = (pair[0], pair[1]);
            let semiconvergent = before + (limit - 1 - before) / last * last;
            for significand in [least.next_multiple_of(last), semiconvergent] {
                let power = f64::from_bits((1023 + binade as u64) << 52);
                found.extend(
                    (least..limit)
                        .contains(&significand)
                        .then(|| significand as f64 / least as f64 * power),
                );
            }
        }
    }
    found.dedup();
    found
}

fn sample<F: Real>(index: u64, _argument: usize) -> u64 {
    let bits = random(index);
    let (unit, precision) = (signed_unit(bits), u64::from(F::FRACTION_BITS));
    F::pattern(match index / RUN % 8 {
        0 => return bits,
        1 | 2 => F::nearest(unit * 30.0),
        3 => F::nearest(unit * 1e9),
        4 => in_binades(bits, 6, precision + 12),
        5 => in_binades(bits, 29, 30),
        6 => in_binades(bits, 60, 61),
        // At every distance from a multiple of π/2.
        _ => {
            let multiple = in_binades::<f64>(random(bits), 29, 30).round() * FRAC_PI_2;
            F::nearest(multiple + in_binades::<f64>(bits, -3, precision))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The proofs assume that no f64 comes within 2^-61 of a multiple. Kahan found the nearest.
    #[test]
    fn the_nearest_of_all_is_the_known_one() {
        let distance = |x: &f64| x.sin().abs().min(x.cos().abs());
        let cases = nearest_to_quarter_turns::<f64>();
        let nearest = cases.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
        assert_eq!(*nearest, 6381956970095103.0 * 2_f64.powi(797));
        assert!(distance(nearest) > 2_f64.powi(-61));
    }

    #[test]
    fn a_search_finds_no_nearer_f32() {
        let distance = |x: f64| x.sin().abs().min(x.cos().abs());
        let cases = nearest_to_quarter_turns::<f32>();
        for field in [127 + 3, 127 + 7, 127 + 30] {
            let binade =
                (field << 23..(field + 1) << 23).map(|bits| f64::from(f32::from_bits(bits)));
            let nearest = binade.map(|x| (distance(x).to_bits(), x)).min_by_key(|each| each.0);
            assert!(cases.contains(&nearest.unwrap().1), "{nearest:?}");
        }
    }
}
