//! Softmax and its kin: bounds, special rows, and the same bits everywhere.

use fastrand::Rng;
use truexp::Backend;
use truexp::fused::{self, ROW_ULPS};
use truexp::internal::Buffers;
use truexp_check::Real;
use truexp_check::function::{Big, EXP};
use truexp_kernels::Rows;

use crate::inputs::{nan_at_every_place, numbers};
use crate::{assert_same, backends};

/// Softmax, log_softmax and logsumexp of each row.
fn all_three<F: Real + Rows>(backend: Backend, x: &[F], rows: usize) -> [Vec<F>; 3] {
    let columns = x.len() / rows;
    let [mut soft, mut log, mut sums] = [x.to_vec(), x.to_vec(), vec![F::default(); rows]];
    F::softmax(backend, Buffers::new(x, &mut soft), columns);
    F::log_softmax(backend, Buffers::in_place(&mut log), columns);
    F::logsumexp(backend, x, &mut sums, columns);
    [soft, log, sums]
}

/// The same, with a call for each row.
fn one_by_one<F: Real + Rows>(x: &[F], columns: usize) -> [Vec<F>; 3] {
    let mut all = [const { Vec::new() }; 3];
    for one in x.chunks(columns) {
        let results = all_three(Backend::active(), one, 1);
        all.iter_mut().zip(results).for_each(|(all, one)| all.extend(one));
    }
    all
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

/// The error, in ulps of `size`.
fn ulps<F: Real>(got: F, truth: &Big, size: F) -> f64 {
    let below = F::from_pattern(size.size_bits().max(1) - 1);
    let ulp = F::from_pattern(below.pattern() + 1) - below;
    ((big(got) - truth) / big(ulp)).to_f64().value().abs()
}

fn check_bounds<F: Real + Rows>(x: &[F]) {
    let ([soft, log, sums], len, bound) =
        (all_three(Backend::active(), x, 1), x.len(), f64::from(ROW_ULPS));
    let finite: Vec<_> = (0..len).filter(|&i| x[i].into().is_finite()).collect();
    let greatest = *finite.iter().max_by_key(|&&i| big(x[i])).unwrap();
    let (top, weight) = (big(x[greatest]), |i: usize| (big(x[i]) - big(x[greatest])).exp());
    let others =
        finite.iter().filter(|&&i| i != greatest).fold(big(0.0), |sum, &i| sum + weight(i));
    let (total, excess) = (&others + big(1.0), others.ln_1p());
    for &i in &finite {
        let error = ulps(soft[i], &(weight(i) / &total), soft[i]);
        assert!(error <= bound, "softmax of {len}: {error} ulp at {:?}", x[i]);
        let error = ulps(log[i], &(big(x[i]) - &top - &excess), log[i]);
        assert!(error <= bound, "log_softmax of {len}: {error} ulp at {:?}", x[i]);
    }
    for i in (0..len).filter(|i| !x[*i].into().is_finite()) {
        assert_eq!((soft[i].pattern(), log[i].into()), (0, f64::NEG_INFINITY));
    }
    let size = F::nearest(sums[0].into().abs().max(excess.to_f64().value()));
    let error = ulps(sums[0], &(top + excess), size);
    assert!(error <= bound, "logsumexp of {len}: {error} ulp");
}

#[test]
fn the_oracle_admits_every_result() {
    fn check<F: Real + Rows>() {
        let mut random = Rng::with_seed(8);
        for len in (1..60).chain([64, 129, 500, 4500]) {
            let mut x = row::<F>(&mut random, len);
            check_bounds(&x);
            // One element stands out, by anything up to where the others no longer count.
            let top = x.iter().map(|&x| x.into()).fold(f64::MIN, f64::max);
            let lead = random.f64() * if F::WIDTH == 32 { 110.0 } else { 750.0 };
            x.iter_mut().for_each(|x| *x = F::nearest((*x).into() - top - lead));
            x[len / 2] = F::default();
            check_bounds(&x);
        }
    }
    check::<f32>();
    check::<f64>();
}

/// The values are mpmath's.
#[test]
fn a_confident_row_keeps_its_small_logarithm() {
    for (lesser, logarithm) in [(-40.0, 4.248354255291589e-18_f64), (-37.0, 8.533047625744066e-17)]
    {
        let [_, log, sums] = all_three(Backend::active(), &[0.0_f64, lesser], 1);
        for got in [sums[0], -log[0]] {
            assert!(got.to_bits().abs_diff(logarithm.to_bits()) <= 2, "{got} for {logarithm}");
        }
    }
}

#[test]
fn a_nan_spoils_its_own_row_and_no_other() {
    fn check<F: Real + Rows>() {
        let mut random = Rng::with_seed(12);
        for spoilt in nan_at_every_place::<F>(EXP, 13) {
            let (len, spoilt) = (spoilt.len(), Vec::from_iter(spoilt.iter().map(|x| x[0])));
            let other = numbers(&mut random, len, 60);
            let (x, alone) =
                ([&spoilt[..], &other].concat(), all_three(Backend::active(), &other, 1));
            for backend in backends() {
                for (got, alone) in all_three(backend, &x, 2).iter().zip(&alone) {
                    let expected = [&vec![F::nearest(f64::NAN); alone.len()][..], alone].concat();
                    assert_same(&x, got, &expected, || backend.to_string());
                }
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

/// One hash of the results on many shapes, which must agree on every back end and row by row.
fn hash_of_results<F: Real + Rows>() -> u64 {
    let (mut random, mut hash) = (Rng::with_seed(9), 0_u64);
    let shapes = (1..=135).map(|len| (3, len)).chain([(21, 10), (2, 4096), (2, 4097), (1, 20_001)]);
    for (rows, columns) in shapes {
        let x: Vec<F> = (0..rows).flat_map(|_| row(&mut random, columns)).collect();
        let expected = one_by_one(&x, columns);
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
    assert_eq!(hashes, "2e9feba9b270141c 99535f205b00354f");
}

/// A row as [`row`] makes it, or with ties, or with one of the special values.
fn any_row<F: Real>(random: &mut Rng, len: usize) -> Vec<F> {
    let mut x = row::<F>(random, len);
    let kind = random.usize(..16);
    if kind & 1 == 1 && kind < 8 {
        x.fill(F::nearest([f64::NEG_INFINITY, -0.0][kind / 4]));
    }
    let specials = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, x[0].into()];
    for _ in 0..if kind < 8 { random.usize(..3) } else { 0 } {
        x[random.usize(..len)] = F::nearest(specials[random.usize(..specials.len())]);
    }
    x
}

/// Some rows, and their results when each is taken alone.
fn rows_alone<F: Real + Rows>(
    random: &mut Rng,
    rows: usize,
    columns: usize,
) -> (Vec<F>, [Vec<F>; 3]) {
    // A register takes the fast path only if all of its rows are ordinary.
    let next = |row: usize| match row % 64 {
        0..32 => any_row(random, columns),
        _ => (0..columns).map(|_| F::nearest(60.0 * random.f64() - 30.0)).collect(),
    };
    let x: Vec<F> = (0..rows).flat_map(next).collect();
    let results = one_by_one(&x, columns);
    (x, results)
}

#[test]
fn many_short_rows_get_the_bits_of_each_alone() {
    fn check<F: Real + Rows>() {
        let mut random = Rng::with_seed(13);
        for (rows, columns) in (1..=50).flat_map(|len| [32, 33 + len, 257].map(|rows| (rows, len)))
        {
            let (x, expected) = rows_alone::<F>(&mut random, rows, columns);
            for backend in backends() {
                for (got, expected) in all_three(backend, &x, rows).iter().zip(&expected) {
                    assert_same(&x, got, expected, || format!("{rows} × {columns} on {backend}"));
                }
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

/// The transpose of each matrix of `rows` × `columns`.
fn transposes<F: Copy>(x: &[F], rows: usize, columns: usize) -> Vec<F> {
    let places = (0..rows * columns).map(|at| at % rows * columns + at / rows);
    x.chunks(rows * columns).flat_map(|matrix| places.clone().map(|at| matrix[at])).collect()
}

#[test]
fn columns_get_the_bits_of_rows() {
    fn check<F: Real + Rows>() {
        let mut random = Rng::with_seed(14);
        let large = [[3, 513], [70, 1100], [4096, 17], [4097, 16], [13_000, 19]];
        for shape @ [height, width] in (1..=135).map(|len| [len, 1 + len * 7 % 37]).chain(large) {
            let (x, [soft, log, sums]) = rows_alone::<F>(&mut random, 2 * width, height);
            let [x, soft, log] = [x, soft, log].map(|rows| transposes(&rows, width, height));
            for backend in backends() {
                let mut got =
                    [vec![F::default(); x.len()], x.clone(), vec![F::default(); 2 * width]];
                F::softmax_down(backend, Buffers::new(&x, &mut got[0]), shape);
                F::log_softmax_down(backend, Buffers::in_place(&mut got[1]), shape);
                F::logsumexp_down(backend, &x, &mut got[2], shape);
                for (got, expected) in got.iter().zip([&soft, &log, &sums]) {
                    assert_same(&x, got, expected, || format!("{shape:?} on {backend}"));
                }
            }
        }
    }
    check::<f32>();
    check::<f64>();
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
