//! Sine and cosine.

use super::Function;
use super::exp::{EXP, is_zero_or_beyond};

/// sin x.
pub const SIN: Function = Function {
    name: "sin",
    in_f64: |[x, _]| x.sin(),
    in_bignum: |[x, _]| x.sin(),
    is_special: |[x, _]| is_zero_or_beyond(f64::MAX, x),
    side: |_, _, _| None,
    image: [-1.0, 1.0],
    rises: None,
    reach: 700.0,
    ..EXP
};

pub const COS: Function =
    Function { name: "cos", in_f64: |[x, _]| x.cos(), in_bignum: |[x, _]| x.cos(), ..SIN };
