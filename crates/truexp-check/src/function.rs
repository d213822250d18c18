//! The mathematical functions, as the oracle knows them.

use core::fmt;
use core::str::FromStr;

use dashu_float::FBig;
use dashu_float::round::mode::HalfEven;

/// A binary float of any precision.
pub type Big = FBig<HalfEven, 2>;

/// A function of one real number.
#[derive(Clone, Copy)]
pub struct Function {
    /// Its name in the library.
    pub name: &'static str,
    /// The platform's version, which is trusted to 2^-44.
    pub in_f64: fn(f64) -> f64,
    /// The function at its argument's precision.
    pub in_bignum: fn(&Big) -> Big,
    /// Beyond this magnitude, `in_f64` has reached its limit, and is exact.
    pub saturates: f64,
    /// Whether every tier must give the correctly rounded result for this input.
    pub is_exact_point: fn(f64) -> bool,
    /// The least and the greatest result that any tier may give.
    pub image: [f64; 2],
}

/// e^x.
pub const EXP: Function = Function {
    name: "exp",
    in_f64: f64::exp,
    in_bignum: Big::exp,
    saturates: 800.0,
    is_exact_point: |x| x == 0.0,
    image: [0.0, f64::INFINITY],
};

/// sin x.
pub const SIN: Function = Function {
    name: "sin",
    in_f64: f64::sin,
    in_bignum: Big::sin,
    saturates: f64::INFINITY,
    image: [-1.0, 1.0],
    ..EXP
};

/// Every function.
pub const ALL: [Function; 8] = [
    EXP,
    Function {
        name: "exp2",
        in_f64: f64::exp2,
        in_bignum: |x| power(2, x),
        saturates: 1100.0,
        is_exact_point: |x| x == x.trunc(),
        ..EXP
    },
    Function {
        name: "exp10",
        in_f64: |x| 10f64.powf(x),
        in_bignum: |x| power(10, x),
        saturates: 350.0,
        ..EXP
    },
    Function {
        name: "expm1",
        in_f64: f64::exp_m1,
        in_bignum: Big::exp_m1,
        image: [-1.0, f64::INFINITY],
        ..EXP
    },
    SIN,
    Function { name: "cos", in_f64: f64::cos, in_bignum: Big::cos, ..SIN },
    Function {
        name: "gaussian",
        in_f64: |x| (-0.5 * x * x).exp(),
        in_bignum: |x| (-(x * x) >> 1).exp(),
        saturates: 40.0,
        image: [0.0, 1.0],
        ..EXP
    },
    Function {
        name: "sigmoid",
        in_f64: |x| if x < 0.0 { x.exp() / (1.0 + x.exp()) } else { 1.0 / (1.0 + (-x).exp()) },
        in_bignum: |x| Big::ONE / (Big::ONE + (-x).exp()),
        image: [0.0, 1.0],
        ..EXP
    },
];

/// base^x, which is exact wherever it could be a float or a tie.
fn power(base: u8, x: &Big) -> Big {
    let base = Big::from(base).with_precision(x.precision()).value();
    if x.repr().is_int() { base.powi(x.to_int().value()) } else { (base.ln() * x).exp() }
}

impl Function {
    /// Whether `in_f64` is constant between two inputs of one sign.
    pub fn is_flat(&self, from: f64, to: f64) -> bool {
        // Those that reach a limit are monotonic on each side of zero.
        let (first, last) = ((self.in_f64)(from), (self.in_f64)(to));
        let is_same = first == last || from.is_nan() && to.is_nan();
        self.saturates.is_finite() && is_same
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
        ALL.into_iter().find(|function| function.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!("the functions are {}", ALL.map(|function| function.name).join(", "))
        })
    }
}
