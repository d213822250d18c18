//! The inputs that are timed.

use std::f64::consts::LN_2;

use rayon::prelude::*;
use truexp_bench::{Fresh, Placed};
use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::catalog::Subject;
use truexp_check::function::Function;
use truexp_check::oracle::Truth;

/// A kind of first argument. A second one is uniform, unless the kind speaks of it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Data {
    /// Uniform in the function's usual range, such as [-30, 30]
    Uniform,
    /// From 1e-10 to 1e10, with as many in each decade
    Decades,
    /// Uniform, with a quarter of the elements 0 and a quarter 1, at random
    ZerosAndOnes,
    /// Uniform, with half of the elements negative, and a second argument that is whole
    Signed,
    /// Uniform, with half of the elements subnormal
    SubnormalInputs,
    /// Whole numbers up to 1,000, with a second argument that is whole or half, up to 3
    Counts,
    /// Uniform in [-2π, 2π]
    Angles,
    /// From 1 to 1e9, with as many in each decade
    Large,
    /// From 1e10 to 1e38, with as many in each decade
    Huge,
    /// Whole multiples of π/2, up to 1,000 of them
    QuarterTurns,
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
    /// Inputs for calls of a length, which start `offset` elements past a cache line.
    pub fn fresh<F: Real>(self, function: Function, length: usize, offset: usize) -> Fresh<F> {
        Fresh::new(length, offset, |count| columns(&self.generate(function, count)))
    }

    pub fn generate<F: Real>(self, function: Function, length: usize) -> Vec<Arguments<F>> {
        if self == Self::Hard {
            return near_ties(function).into_iter().cycle().take(length).collect();
        }
        let mut random = fastrand::Rng::with_seed(1);
        let usual = |argument: usize, unit: f64| {
            let [low, high] = function.usual[argument];
            low + (high - low) * unit
        };
        let first = |i: usize, unit: f64, chance: f64| {
            let signed = 2.0 * unit - 1.0;
            match self {
                Self::Masked if chance < 0.5 => f64::NEG_INFINITY,
                Self::Nan if chance < 0.01 => f64::NAN,
                Self::Causal if i % 64 > i / 64 % 64 => f64::NEG_INFINITY,
                Self::ZerosAndOnes if chance < 0.5 => (4.0 * chance).floor(),
                Self::Signed if chance < 0.5 => -usual(0, unit),
                Self::SubnormalInputs if chance < 0.5 => {
                    unit * F::from_pattern(F::LEAST_NORMAL).into()
                }
                Self::Decades => 10f64.powf(10.0 * signed),
                Self::Counts => (1000.0 * unit).ceil(),
                Self::Angles => std::f64::consts::TAU * signed,
                Self::Large => 10f64.powf(9.0 * unit),
                Self::Huge => 10f64.powf(10.0 + 28.0 * unit),
                Self::QuarterTurns => (1000.0 * unit).round() * std::f64::consts::FRAC_PI_2,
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
                _ => usual(0, unit),
            }
        };
        let second = |unit: f64| match self {
            Self::Signed => usual(function.arity() - 1, unit).round(),
            Self::Counts => (6.0 * unit).ceil() / 2.0,
            _ => usual(function.arity() - 1, unit),
        };
        let next = |i| {
            let x = [first(i, random.f64(), random.f64()), second(random.f64())];
            Arguments::new(&x.map(F::nearest)[..function.arity()])
        };
        (0..length).map(next).collect()
    }
}

/// Some hundreds of usual inputs. The oracle is too slow to search f64, so the kernel does.
fn near_ties<F: Real>(function: Function) -> Vec<Arguments<F>> {
    let exact = Subject::<F>::tiers(function).into_iter().find(|each| each.rounding().is_some());
    let is_hard = |&x: &Arguments<F>| match &exact {
        _ if F::WIDTH == 32 => Truth::of(&function, x).residual.abs() > 0.5 - 0.5_f64.powi(14),
        Some(exact) => exact.kernel.fails(x),
        None => true,
    };
    Data::Uniform.generate(function, 1 << 23).into_par_iter().filter(is_hard).collect()
}

/// Room for results. Half a page from the inputs, loads do not wait for stores that merely look alike.
pub fn output<F: Real>(length: usize, offset: usize) -> Placed<F> {
    Placed::new(&vec![F::default(); length], 2048 + offset * size_of::<F>())
}
