//! The inputs that are timed.

use std::f64::consts::LN_2;
use std::ops::{Deref, DerefMut};

use rayon::prelude::*;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::oracle::Truth;

/// A kind of input.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Data {
    /// Uniform in [-30, 30]
    Uniform,
    /// Uniform in [-2π, 2π]
    Angles,
    /// Uniform, with half of the elements -inf, at random
    Masked,
    /// Uniform in [-130, 0] for f32 and [-900, 0] for f64, so that many results underflow
    Tail,
    /// Uniform, with 1% NaN
    Nan,
    /// Magnitudes from 1e-30 to 1e-3
    Tiny,
    /// Whole numbers in [-10, 10]
    Integers,
    /// 1.5 everywhere
    Repeated,
    /// Rows of 64, each with one more element than the last before its -inf
    Causal,
    /// −x²/2, for x from 0 to 20, or to 50 for f64
    Bell,
    /// Inputs whose exp is subnormal
    Subnormal,
    /// Inputs whose results lie within about 2^-14 ulp of a tie
    Hard,
}

impl Data {
    pub fn generate<F: Real>(self, function: Function, length: usize) -> Vec<F> {
        if self == Self::Hard {
            return near_ties(function).into_iter().cycle().take(length).collect();
        }
        let mut random = fastrand::Rng::with_seed(1);
        let mut next = |i: usize| {
            let (unit, chance) = (random.f64(), random.f64());
            let signed = 2.0 * unit - 1.0;
            match self {
                Self::Masked if chance < 0.5 => f64::NEG_INFINITY,
                Self::Nan if chance < 0.01 => f64::NAN,
                Self::Causal if i % 64 > i / 64 % 64 => f64::NEG_INFINITY,
                Self::Uniform | Self::Masked | Self::Nan | Self::Causal | Self::Hard => {
                    30.0 * signed
                }
                Self::Angles => std::f64::consts::TAU * signed,
                Self::Tail => unit * if F::WIDTH == 32 { -130.0 } else { -900.0 },
                Self::Tiny => 10f64.powf(-3.0 - 27.0 * chance).copysign(signed),
                Self::Integers => (10.0 * signed).round(),
                Self::Repeated => 1.5,
                Self::Bell => {
                    -0.5 * (i % 256 * if F::WIDTH == 32 { 20 } else { 50 }).pow(2) as f64 / 65536.0
                }
                Self::Subnormal => {
                    -LN_2 * (F::BIAS as f64 + unit * f64::from(F::FRACTION_BITS - 1))
                }
            }
        };
        (0..length).map(|i| F::nearest(next(i))).collect()
    }
}

/// Some hundreds of inputs in [-30, 30]. The oracle is too slow to search f64, so the kernel does.
fn near_ties<F: Real>(function: Function) -> Vec<F> {
    let doubts = Subject::<F>::tiers(function).iter().find_map(|each| each.doubts);
    let is_hard = |&x: &F| match doubts {
        Some(doubts) => doubts(x),
        None => F::WIDTH == 64 || Truth::of(&function, x).residual.abs() > 0.5 - 0.5_f64.powi(14),
    };
    Data::Uniform.generate(function, 1 << 23).into_par_iter().filter(is_hard).collect()
}

/// Elements that start at a chosen distance from a page boundary, so that runs repeat.
pub struct Placed<F> {
    storage: Vec<F>,
    start: usize,
}

impl<F: Real> Placed<F> {
    pub fn new(values: &[F], bytes_past_page: usize) -> Self {
        const PAGE: usize = 4096;
        let mut storage: Vec<F> = Vec::with_capacity(values.len() + 2 * PAGE);
        let start = storage.as_ptr().align_offset(PAGE) + bytes_past_page / size_of::<F>();
        storage.resize(start, F::default());
        storage.extend_from_slice(values);
        Self { storage, start }
    }
}

impl<F> Deref for Placed<F> {
    type Target = [F];
    fn deref(&self) -> &[F] {
        &self.storage[self.start..]
    }
}

impl<F> DerefMut for Placed<F> {
    fn deref_mut(&mut self) -> &mut [F] {
        &mut self.storage[self.start..]
    }
}
