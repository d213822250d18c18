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
}

/// e^x.
pub const EXP: Function = Function {
    name: "exp",
    in_f64: f64::exp,
    in_bignum: Big::exp,
    saturates: 800.0,
    is_exact_point: |x| x == 0.0,
};

/// Every function.
pub const ALL: [Function; 1] = [EXP];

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
