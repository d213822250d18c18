//! Both schemes evaluate the polynomial, at every degree.

use truexp::formula::map;
use truexp::poly::{estrin, horner};

/// Small whole numbers make every step exact.
fn check<const N: usize>() {
    let c: [f64; N] =
        std::array::from_fn(|i| (i * i % 7) as f64 - 3.0 + f64::from(i == N - 1) * 7.0);
    let x = [-2.0, -1.0, 0.0, 1.0, 2.0];
    let expected = x.map(|x: f64| c.iter().zip(0..).map(|(c, i)| c * x.powi(i)).sum::<f64>());
    assert_eq!(x.map(|x| horner(x, &c)), expected, "{N} terms");
    assert_eq!(x.map(|x| estrin(x, &c)), expected, "{N} terms");
}

#[test]
fn every_degree() {
    macro_rules! each {
        ($($n:literal)+) => { $(check::<$n>();)+ };
    }
    each!(0 1 2 3 4 5 6 7 8 9 11 15 16 17 31 32 33 40);
}

#[test]
fn lanes_give_the_bits_of_plain_numbers() {
    let c = [0.3_f32, -1.7, 0.11, 2.9, -0.57, 1e-3];
    let x: Vec<_> = (0..75).map(|i| i as f32 * 0.037 - 1.0).collect();
    let (mut by_horner, mut by_estrin) = (x.clone(), x.clone());
    map([&x], &mut by_horner, |x| x.horner(&c));
    map([&x], &mut by_estrin, |x| x.estrin(&c));
    assert!(x.iter().map(|&x| horner(x, &c)).eq(by_horner.iter().copied()));
    assert!(x.iter().map(|&x| estrin(x, &c)).eq(by_estrin.iter().copied()));
    assert_ne!(by_horner, by_estrin, "the schemes round differently");
}
