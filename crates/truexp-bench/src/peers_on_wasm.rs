//! The one peer that wasm has, since it cannot load a library: Rust's `std`.

use std::any::Any;

use anyhow::{Result, bail};
use truexp_check::Real;
use truexp_check::function::Function;
use truexp_check::routes::Run;

use crate::interfaces::Loop;

pub struct Peer {
    pub name: &'static str,
}

macro_rules! loops {
    ($float:ty) => {
        loops!(@ $float, |x|
            "exp": x.exp(), "exp2": x.exp2(), "exp10": <$float>::powf(10.0, x), "expm1": x.exp_m1(),
            "log": x.ln(), "log2": x.log2(), "log10": x.log10(), "log1p": x.ln_1p(),
            "sin": x.sin(), "cos": x.cos(),
            "gaussian": (-0.5 * x * x).exp(), "sigmoid": 1.0 / (1.0 + (-x).exp()))
    };
    (@ $float:ty, |$x:ident| $($name:literal: $value:expr),+) => {
        [$(($name, &((|x, y| y.iter_mut().zip(x).for_each(|(y, &$x)| *y = $value)) as Loop<$float>) as &dyn Any)),+]
    };
}

impl Peer {
    pub fn all() -> Vec<Self> {
        vec![Self { name: "std" }]
    }

    pub fn load(name: &'static str) -> Result<Self> {
        bail!("{name} is not built for wasm")
    }

    pub fn is_scalar(&self) -> bool {
        true
    }

    pub fn run<F: Real>(&self, function: Function) -> Option<Run<F>> {
        let named = [loops!(f32), loops!(f64)]
            .concat()
            .into_iter()
            .filter(|(name, _)| *name == function.name);
        Some(Box::new(*named.filter_map(|(_, each)| each.downcast_ref::<Loop<F>>()).next()?))
    }
}
