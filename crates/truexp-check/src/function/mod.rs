//! The mathematical functions, as the oracle knows them. A family has a file.

mod activation;
mod erf;
mod exp;
mod hyperbolic;
mod log;
mod pow;
mod trig;

use core::fmt;
use core::str::FromStr;

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;

use crate::Real;
use crate::arguments::Arguments;

pub use exp::EXP;
pub use pow::POW;
pub use trig::{COS, SIN};

/// A binary float of any precision.
pub type Big = FBig<HalfEven, 2>;

/// Every function.
pub const ALL: &[Function] = &[
    EXP,
    exp::EXP2,
    exp::EXP10,
    exp::EXPM1,
    log::LOG,
    log::LOG2,
    log::LOG10,
    log::LOG1P,
    POW,
    SIN,
    COS,
    hyperbolic::SINH,
    hyperbolic::COSH,
    hyperbolic::TANH,
    erf::ERF,
    erf::ERFC,
    exp::GAUSSIAN,
    exp::SIGMOID,
    activation::SOFTPLUS,
    activation::SILU,
    activation::GELU,
    activation::GELU_TANH,
    activation::LOGADDEXP,
];

/// A function of one or two real numbers. Its fields take the first and the last.
#[derive(Clone, Copy)]
pub struct Function {
    /// Its name in the library.
    pub name: &'static str,
    /// For each argument, the range in which programs mostly have it.
    pub usual: &'static [[f64; 2]],
    /// The platform's version, which is trusted to 2^-44, and wholly where `is_special`.
    pub in_f64: fn([f64; 2]) -> f64,
    /// The function at its arguments' precision, where they are not special.
    pub in_bignum: fn(&[Big; 2]) -> Big,
    /// Whether the arguments are not finite, outside the domain, a pole, or so far out that `in_f64`
    /// has reached its limit.
    pub is_special: fn([f64; 2]) -> bool,
    /// The sign of the true value less the nearest float, where no bignum could tell. The last
    /// argument is the type's epsilon. Only functions with directed rounding need it.
    pub side: fn([f64; 2], f64, f64) -> Option<f64>,
    /// Whether every tier must give the correctly rounded result here.
    pub is_exact_point: fn([f64; 2]) -> bool,
    /// For a sum that can cancel: the term in whose ulps errors count, where those are larger than the result's.
    pub cancelled: Option<fn([f64; 2]) -> f64>,
    /// The least and the greatest result that any tier may give.
    pub image: [f64; 2],
    /// For a function that is monotonic on each side of zero: whether it rises below, and above.
    pub rises: Option<[bool; 2]>,
    /// The magnitude of the first argument up to which a plot is of interest, for f64.
    pub reach: f64,
    /// For f32 and for f64: sets of arguments, side by side, whose results are floats or ties, or that
    /// cancel the most in a reduction.
    pub own_cases: [fn() -> Vec<f64>; 2],
    /// For f32 and for f64: the pattern of one argument in one set of a sample.
    pub samplers: [fn(u64, usize) -> u64; 2],
}

impl Function {
    /// How many arguments it has.
    pub fn arity(&self) -> usize {
        self.usual.len()
    }

    /// One set of arguments from a sample, which is the same on every machine.
    #[inline]
    pub fn sample<F: Real>(&self, index: u64) -> Arguments<F> {
        let draw =
            |argument| F::from_pattern(self.samplers[F::WIDTH as usize / 64](index, argument));
        if self.arity() == 1 {
            Arguments::new(&[draw(0)])
        } else {
            Arguments::new(&[draw(0), draw(1)])
        }
    }

    /// Whether `in_f64` is constant between two inputs of one sign.
    pub fn is_flat(&self, from: f64, to: f64) -> bool {
        let (first, last) = ((self.in_f64)([from; 2]), (self.in_f64)([to; 2]));
        self.rises.is_some() && (first == last || first.is_nan() && last.is_nan())
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Function {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        ALL.iter().copied().find(|function| function.name.eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names: Vec<_> = ALL.iter().map(|function| function.name).collect();
                format!("the functions are {}", names.join(", "))
            },
        )
    }
}
