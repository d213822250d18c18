//! Softmax and its kin: bounds, special rows, and the same bits everywhere.

use fastrand::Rng;
use truexp::Backend;
use truexp::fused::{self, logsumexp_on, normalise_on};
use truexp::internal::Buffers;
use truexp_check::Real;
use truexp_check::function::Big;

use crate::{assert_same, backends};

/// Softmax, log_softmax and logsumexp of each row.
fn all_three<F: Real>(backend: Backend, x: &[F], rows: usize) -> [Vec<F>; 3] {
    let columns = x.len() / rows;
    let [mut soft, mut log, mut sums] = [x.to_vec(), x.to_vec(), vec![F::default(); rows]];
    normalise_on::<F, false>(backend, Buffers::new(x, &mut soft), columns);
    normalise_on::<F, true>(backend, Buffers::in_place(&mut log), columns);
    logsumexp_on(backend, x, &mut sums, columns);
    [soft, log, sums]
}

/// Numbers below a top, within a spread, of which one in eight is masked in some rows.
fn row<F: Real>(random: &mut Rng, len: usize) -> Vec<F> {
    let scale = if F::WIDTH == 32 { 1.0 } else { 6.8 };
    let top = scale * [0.0, 7.3, -223.0, 224.0, 225.0, -226.0, 1e6, -1e30][random.u8(..8) as usize];
    let (spread, masked) =
        (scale * [0.1, 5.0, 30.0, 120.0][random.u8(..4) as usize], random.bool());
    let next = |i| {
        if masked && i > 0 && random.u8(..8) == 0 {
            f64::NEG_INFINITY
        } else {
            top - spread * random.f64()
        }
    };
    (0..len).map(next).map(F::nearest).collect()
}

fn big<F: Real>(value: F) -> Big {
    Big::try_from(value.into()).unwrap().with_precision(128).value()
}

fn check_bounds<F: Real>() {
    let epsilon = 0.5_f64.powi(F::FRACTION_BITS as i32);
    let error = |got: F, truth: &Big| (big(got) - truth).to_f64().value().abs();
    let mut random = Rng::with_seed(8);
    for len in (1..60).chain([64, 129, 500, 4500]) {
        let x = row::<F>(&mut random, len);
        let [soft, log, sums] = all_three(Backend::active(), &x, 1);
        let finite: Vec<_> = (0..len).filter(|&i| x[i].into().is_finite()).collect();
        let top = finite.iter().map(|&i| big(x[i])).max().unwrap();
        let weights: Vec<_> = finite.iter().map(|&i| (big(x[i]) - &top).exp()).collect();
        let total = weights.iter().fold(big(0.0), |sum, weight| sum + weight);
        let rest = total.ln();
        for (&i, weight) in finite.iter().zip(&weights) {
            let below = F::from_pattern(soft[i].pattern().max(1) - 1);
            let ulp = F::from_pattern(below.pattern() + 1) - below;
            let ulps = ((big(soft[i]) - weight / &total) / big(ulp)).to_f64().value().abs();
            assert!(ulps <= 8.0, "softmax of {len}: {ulps} ulp at {:?}", x[i]);
            let bound = epsilon * (4.0 + 3.0 * log[i].into().abs());
            assert!(error(log[i], &(big(x[i]) - &top - &rest)) <= bound, "log_softmax of {len}");
        }
        for i in (0..len).filter(|i| !x[*i].into().is_finite()) {
            assert_eq!((soft[i].pattern(), log[i].into()), (0, f64::NEG_INFINITY));
        }
        let bound = epsilon * (4.0 + 2.0 * (len as f64).ln() + sums[0].into().abs() / 2.0);
        assert!(error(sums[0], &(top + rest)) <= bound, "logsumexp of {len}");
    }
}

#[test]
fn the_oracle_admits_every_result() {
    check_bounds::<f32>();
    check_bounds::<f64>();
}

/// One hash of the results on many shapes, which must agree on every back end and row by row.
fn hash_of_results<F: Real>() -> u64 {
    let (mut random, mut hash) = (Rng::with_seed(9), 0_u64);
    let shapes = (1..=135).map(|len| (3, len)).chain([(21, 10), (2, 4096), (2, 4097), (1, 20_001)]);
    for (rows, columns) in shapes {
        let x: Vec<F> = (0..rows).flat_map(|_| row(&mut random, columns)).collect();
        let mut expected = [const { Vec::new() }; 3];
        for one in x.chunks(columns) {
            let results = all_three(Backend::active(), one, 1);
            expected.iter_mut().zip(results).for_each(|(all, one)| all.extend(one));
        }
        for backend in backends() {
            for (got, expected) in all_three(backend, &x, rows).iter().zip(&expected) {
                assert_same(&x, got, expected, || format!("{rows} × {columns} on {backend}"));
            }
        }
        for y in expected.concat() {
            hash = (hash.rotate_left(5) ^ y.canonical()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }
    hash
}

#[test]
fn bits_depend_on_no_machine_or_width() {
    let hashes = format!("{:016x} {:016x}", hash_of_results::<f32>(), hash_of_results::<f64>());
    assert_eq!(hashes, "6f7463d13e9ac3c9 5d663f425d7f89bd");
}

#[test]
fn special_rows_behave_as_in_scipy() {
    let (inf, nan) = (f32::INFINITY, f32::NAN);
    let table = [
        ([3.7, -inf], [1.0, 0.0], [0.0, -inf], 3.7),
        ([f32::MAX, f32::MIN], [1.0, 0.0], [0.0, -inf], f32::MAX),
        ([-inf, -inf], [nan, nan], [nan, nan], -inf),
        ([inf, 1.0], [nan, nan], [nan, -inf], inf),
        ([nan, 1.0], [nan, nan], [nan, nan], nan),
        ([inf, nan], [nan, nan], [nan, nan], nan),
        ([-inf, nan], [nan, nan], [nan, nan], nan),
    ];
    for backend in backends() {
        for (pair, soft, log, sum) in table {
            // The first entry at several places, among copies of the second.
            for (len, place) in [(2, 0), (2, 1), (9, 8), (70, 3), (70, 69), (4100, 0), (4100, 4099)]
            {
                let spread = |pair: [f32; 2]| {
                    (0..len).map(|i| pair[usize::from(i != place)]).collect::<Vec<_>>()
                };
                let (x, expected) = (spread(pair), [spread(soft), spread(log), vec![sum]]);
                for (got, expected) in all_three(backend, &x, 1).iter().zip(&expected) {
                    assert_same(&x, got, expected, || format!("{pair:?} in {len} on {backend}"));
                }
            }
        }
    }
    assert_eq!(fused::logsumexp::<f64>(&[]), f64::NEG_INFINITY);
    fused::softmax_in_place::<f64>(&mut []);
}

#[test]
#[ignore = "takes 400 MB"]
fn the_sum_stays_accurate_over_a_hundred_million_elements() {
    let (count, small) = (100_000_000, -17.25_f32);
    let mut x = vec![small; count];
    x[12_345] = 0.0;
    fused::softmax_in_place(&mut x);
    let total = 1.0 + (count - 1) as f64 * f64::from(small).exp();
    for (got, truth) in [(x[12_345], 1.0 / total), (x[count - 1], f64::from(small).exp() / total)] {
        assert!(got.to_bits().abs_diff((truth as f32).to_bits()) < 8, "{got} for {truth}");
    }
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "7 elements do not make whole rows of 3")]
fn rows_must_be_whole() {
    fused::softmax_rows_in_place(&mut [0.0_f32; 7], 3);
}
