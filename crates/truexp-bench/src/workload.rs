//! The inputs that are timed.

use std::ops::{Deref, DerefMut};

use truexp_check::Real;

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
}

impl Data {
    pub fn generate<F: Real>(self, length: usize) -> Vec<F> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut next = || {
            let (unit, chance) = (random.f64(), random.f64());
            let signed = 2.0 * unit - 1.0;
            match self {
                Self::Masked if chance < 0.5 => f64::NEG_INFINITY,
                Self::Nan if chance < 0.01 => f64::NAN,
                Self::Uniform | Self::Masked | Self::Nan => 30.0 * signed,
                Self::Angles => std::f64::consts::TAU * signed,
                Self::Tail => unit * if F::WIDTH == 32 { -130.0 } else { -900.0 },
                Self::Tiny => 10f64.powf(-3.0 - 27.0 * chance).copysign(signed),
                Self::Integers => (10.0 * signed).round(),
            }
        };
        (0..length).map(|_| F::nearest(next())).collect()
    }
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
