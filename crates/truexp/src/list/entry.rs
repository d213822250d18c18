//! What the list says of a function in a tier.

use core::fmt;

/// What a tier promises, in the form that the first word names. `Fused` has a bound in ulps beside it,
/// and may say of what.
#[doc(hidden)]
#[macro_export]
macro_rules! promise {
    (number Fast) => { 1 };
    (number Approx) => { 1e-6 };
    (bound Exact) => { $crate::internal::Bound::CorrectlyRounded };
    (bound Fast) => { $crate::promise!(bound Fused $crate::promise!(number Fast)) };
    (bound Fused $ulps:expr) => { $crate::internal::Bound::Ulps($ulps as f64) };
    (bound Approx) => { $crate::internal::Bound::Relative($crate::promise!(number Approx)) };
    (doc $formula:expr, Exact) => { concat!($formula, ", correctly rounded.") };
    (doc $formula:expr, Fast) => { $crate::promise!(doc $formula, Fused $crate::promise!(number Fast)) };
    (doc $formula:expr, Fused $ulps:expr $(, $of:literal)?) => { concat!($formula, ", within ", $ulps, " ulp", $(" of ", $of,)? ".") };
    (doc $formula:expr, Approx) => {
        concat!($formula, ", within a relative ", $crate::promise!(number Approx), " plus one least subnormal.")
    };
    (entry $name:ident ($($x:ident)+) $formula:literal [$($feature:ident)*], $tier:ident $($ulps:literal $($of:literal)?)?) => {
        $crate::internal::Entry {
            name: stringify!($name),
            arguments: &[$(stringify!($x)),+],
            formula: $formula,
            tier: $crate::internal::Tier::$tier,
            bound: $crate::promise!(bound $tier $($ulps)?),
            doc: $crate::promise!(doc $formula, $tier $($ulps $(, $of)?)?),
            features: &[$($crate::internal::Feature::$feature),*],
        }
    };
}

/// Which promise a kernel keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Correctly rounded.
    Exact,
    /// Within an ulp.
    Fast,
    /// Within a relative error.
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

/// A limit on the error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// The nearest float.
    CorrectlyRounded,
    /// The float on one side.
    Directed(crate::arith::rounding::Rounding),
    /// Less than this many ulps.
    Ulps(f64),
    /// This relative error at most, plus one least subnormal.
    Relative(f64),
}

/// What some functions have, besides the interfaces that all have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The exact tier rounds in every direction.
    Directed,
    /// The exact tier takes f16 and bf16. This needs `Directed`.
    Half,
    /// The f32 kernels have a form without a branch, in `plain`.
    Plain,
    /// The drop-in has the exact tier. This needs `Directed`.
    DropIn,
    /// WGSL has the exact tier's accurate path for f32.
    Wgsl,
    /// Every tier rises and falls only where the function does, as the exact one always does.
    Monotonic,
}

/// One function in one tier.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Such as `exp2`.
    pub name: &'static str,
    /// The names of its one or two arguments.
    pub arguments: &'static [&'static str],
    /// Such as `2^x`.
    pub formula: &'static str,
    /// Its tier.
    pub tier: Tier,
    /// Its promise.
    pub bound: Bound,
    /// One sentence on what it computes, and how well.
    pub doc: &'static str,
    /// What its row has.
    pub features: &'static [Feature],
}

impl Entry {
    /// Whether the function has a feature in this tier.
    pub fn has(&self, feature: Feature) -> bool {
        let (is_listed, is_exact) = (self.features.contains(&feature), self.tier == Tier::Exact);
        match feature {
            Feature::Plain => is_listed,
            Feature::Monotonic => is_listed || is_exact,
            _ => is_listed && is_exact,
        }
    }
}
