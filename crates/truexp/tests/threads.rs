//! Slices long enough for the `rayon` feature to share have the same bits with it and without.

use truexp::formula::{self, map};
use truexp::fused;

fn hash_of_results() -> u64 {
    let x: Vec<f32> = (0..600_003_u32)
        .map(|i| (i.wrapping_mul(2_654_435_761) >> 8) as f32 / 4e5 - 20.0)
        .collect();
    let wide: Vec<f64> = x.iter().map(|&x| x.into()).collect();
    let (mut exps, mut sums, mut soft, mut rows, mut log) =
        (x.clone(), x.clone(), x.clone(), x.clone(), wide.clone());
    truexp::exp_in_place(&mut exps);
    assert!(x.iter().zip(&exps).all(|(&x, &y)| truexp::exp(x) == y));
    map([&x, &exps], &mut sums, |(x, y)| formula::fast::exp2(x) + y);
    fused::softmax(&x, &mut soft);
    fused::softmax_rows_in_place(&mut rows[..600_000], 100);
    fused::log_softmax_rows(&wide, &mut log, 200_001);
    let singles = [exps, sums, soft, rows].concat().into_iter().map(|y| u64::from(y.to_bits()));
    let doubles = log.into_iter().chain([fused::logsumexp(&wide)]).map(f64::to_bits);
    singles
        .chain(doubles)
        .fold(0, |hash, bits| (hash.rotate_left(5) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

const HASH: u64 = 0xa64f1f5b3e8d8927;

#[test]
fn in_the_default_pool_or_without_threads() {
    assert_eq!(hash_of_results(), HASH);
}

#[test]
#[cfg(feature = "rayon")]
fn in_pools_of_several_sizes() {
    for threads in [1, 3, 8] {
        let pool = rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(hash_of_results), HASH, "{threads} threads");
    }
}
