//! The list of functions, from which every interface follows.

use core::fmt;

use crate::functions;
use crate::kernel::Kernel;

/// Gives a macro, after its own arguments, each tiered function of a family.
#[doc(hidden)]
#[macro_export]
macro_rules! family {
    (exp, $then:ident! $($arguments:tt)*) => {
        $then!($($arguments)* "e^x", exp, exp_slice, exp_in_place, Float);
        $then!($($arguments)* "2^x", exp2, exp2_slice, exp2_in_place, Float);
        $then!($($arguments)* "10^x", exp10, exp10_slice, exp10_in_place, Float);
        $then!($($arguments)* "e^x − 1", expm1, expm1_slice, expm1_in_place, Float);
    };
    (all, $then:ident! $($arguments:tt)*) => {
        $crate::family!(exp, $then! $($arguments)*);
        $then!($($arguments)* "sin x", sin, sin_slice, sin_in_place, Single);
        $then!($($arguments)* "cos x", cos, cos_slice, cos_in_place, Single);
    };
    (fused, $then:ident! $($arguments:tt)*) => {
        $then!($($arguments)* "e^(−x²/2), within 1 ulp", gaussian, gaussian_slice, gaussian_in_place, Float);
        $then!($($arguments)* "1 / (1 + e^-x), within 3 ulp", sigmoid, sigmoid_slice, sigmoid_in_place, Float);
    };
}

/// One sentence on what a function computes in a tier, and how well.
macro_rules! sentence {
    (Exact, $formula:literal) => {
        concat!($formula, ", correctly rounded.")
    };
    (Fast, $formula:literal) => {
        concat!($formula, ", within 1 ulp.")
    };
    (Approx, $formula:literal) => {
        concat!($formula, ", within a relative 1e-6 plus one least subnormal.")
    };
    (Fused, $formula:literal) => {
        concat!($formula, ".")
    };
}
pub(crate) use sentence;

/// Gives a macro the documentation, the bound on `F` and the kernel of a function in a tier.
macro_rules! in_tier {
    ($then:ident, Approx, $formula:literal, $name:ident, $slice:ident, $in_place:ident, $types:ident) => {
        $crate::list::in_tier!(
            @ $then, Approx, $crate::list::sentence!(Approx, $formula), $name, $slice, $in_place, Single
        );
    };
    ($then:ident, $tier:ident, $formula:literal, $($row:tt)*) => {
        $crate::list::in_tier!(@ $then, $tier, $crate::list::sentence!($tier, $formula), $($row)*);
    };
    (@ $then:ident, $tier:ident, $doc:expr, $name:ident, $slice:ident, $in_place:ident, Float) => {
        $then!($doc, $name, $slice, $in_place, $crate::Float,
            F::Pick<$crate::functions::$name::$tier, $crate::functions::$name::$tier>);
    };
    (@ $then:ident, $tier:ident, $doc:expr, $name:ident, $slice:ident, $in_place:ident, Single) => {
        $then!($doc, $name, $slice, $in_place, $crate::Single,
            F::Only<$crate::functions::$name::$tier>);
    };
}
pub(crate) use in_tier;

/// Which promise a kernel keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Correctly rounded.
    Exact,
    /// Within 1 ulp.
    Fast,
    /// Within a relative 1e-6.
    Approx,
    /// The function has one tier, with a bound of its own.
    Fused,
}

impl Tier {
    /// Every tier.
    pub const ALL: [Self; 4] = [Self::Exact, Self::Fast, Self::Approx, Self::Fused];

    /// In lower case, as Rust's modules are named.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Fast => "fast",
            Self::Approx => "approx",
            Self::Fused => "fused",
        }
    }

    /// What precedes a function's name in C.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::Exact | Self::Fused => "",
            Self::Fast => "fast_",
            Self::Approx => "approx_",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One function in one tier.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Such as `exp2`.
    pub name: &'static str,
    /// Its promise.
    pub tier: Tier,
    /// One sentence on what it computes, and how well.
    pub doc: &'static str,
}

/// Something to do with every kernel.
pub trait Visitor {
    /// Does it for an f32 kernel.
    fn single<K: Kernel<f32>>(&mut self, entry: Entry);
    /// Does it for an f64 kernel.
    fn double<K: Kernel<f64>>(&mut self, entry: Entry);
}

/// Shows `visitor` every kernel: by function, then tier, then type.
pub fn visit(visitor: &mut impl Visitor) {
    macro_rules! kernels {
        ($tier:ident, $formula:literal, $name:ident, $($method:ident)+) => {
            let doc = sentence!($tier, $formula);
            let entry = Entry { name: stringify!($name), tier: Tier::$tier, doc };
            $(visitor.$method::<functions::$name::$tier>(entry);)+
        };
    }
    macro_rules! tiers {
        ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
            tiers!(@ $formula, $name, single double);
        };
        ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Single) => {
            tiers!(@ $formula, $name, single);
        };
        (@ $formula:literal, $name:ident, $($method:ident)+) => {
            kernels!(Exact, $formula, $name, $($method)+);
            kernels!(Fast, $formula, $name, $($method)+);
            kernels!(Approx, $formula, $name, single);
        };
    }
    macro_rules! fused {
        ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
            kernels!(Fused, $formula, $name, single double);
        };
    }
    family!(all, tiers!);
    family!(fused, fused!);
}
