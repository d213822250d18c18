//! The macros by which an interface reads the list.

/// The type of a tier's kernel, from a row's place in `math/`.
#[doc(hidden)]
#[macro_export]
macro_rules! kernel {
    ($tier:ident [$family:ident $($member:ident)?]) => {
        $crate::math::$family::$tier$(<$crate::math::$family::$member>)?
    };
}

/// `functions!(TIER, FEATURE, then! ARGUMENTS)` gives a macro, after its own arguments, each function
/// in that tier that has that feature. Either may be `any`. It gets
/// `TIER TYPES NAME SLICE IN_PLACE (ARGUMENTS) FORMULA, DOC, ENTRY, KERNEL`.
#[doc(hidden)]
#[macro_export]
macro_rules! functions {
    (@rows $context:tt $($formula:literal: $name:ident $slice:ident $in_place:ident $x:tt in $home:tt $tiers:tt $features:tt;)+) => {$(
        $crate::functions! { @tiers $context [$name $slice $in_place $x $formula $home $features] $features $tiers }
    )+};
    (@tiers $context:tt $row:tt $features:tt { $($tier:ident $types:ident $($ulps:literal $($of:literal)?)?),+ }) => {$(
        $crate::functions! { @each $context $row $features $tier $types $($ulps $($of)?)? }
    )+};
    (@each [$tier_wanted:ident $feature:ident $($then:tt)+] $row:tt $features:tt $tier:ident $($rest:tt)+) => {
        $crate::among! { $tier_wanted [$tier]
            $crate::among! { $feature $features $crate::functions! { @give [$($then)+] $row $tier $($rest)+ } }
        }
    };
    (@give [$($then:tt)+] [$name:ident $slice:ident $in_place:ident $x:tt $formula:literal $home:tt $features:tt] $tier:ident $types:ident $($ulps:literal $($of:literal)?)?) => {
        $crate::invoke! {
            $($then)+ $tier $types $name $slice $in_place $x $formula,
            $crate::promise!(doc $formula, $tier $($ulps $(, $of)?)?),
            $crate::promise!(entry $name $x $formula $features, $tier $($ulps $($of)?)?),
            $crate::kernel!($tier $home)
        }
    };
    ($tier:ident, $feature:ident, $($then:tt)+) => {
        $crate::rows! { $tier $feature $($then)+ }
    };
}

/// Like [`functions!`], for each type of each function. The macro gets
/// `TIER FLOAT NAME ARITY (ARGUMENTS) ENTRY, KERNEL`.
#[doc(hidden)]
#[macro_export]
macro_rules! kernels {
    (@ $then:tt $tier:ident Float $($rest:tt)+) => {
        $crate::kernels! { @ $then $tier f32 $($rest)+ }
        $crate::kernels! { @ $then $tier f64 $($rest)+ }
    };
    (@ $then:tt $tier:ident Single $($rest:tt)+) => {
        $crate::kernels! { @ $then $tier f32 $($rest)+ }
    };
    (@ [$($then:tt)+] $tier:ident $float:ident $name:ident $slice:ident $in_place:ident ($x:ident) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        $crate::invoke! { $($then)+ $tier $float $name 1 ($x) $entry, $kernel }
    };
    (@ [$($then:tt)+] $tier:ident $float:ident $name:ident $slice:ident $in_place:ident ($x:ident $y:ident) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        $crate::invoke! { $($then)+ $tier $float $name 2 ($x $y) $entry, $kernel }
    };
    ($tier:ident, $feature:ident, $($then:tt)+) => {
        $crate::functions! { $tier, $feature, $crate::kernels! @ [$($then)+] }
    };
}

/// Turns `then! ARGUMENTS` into `then! { ARGUMENTS }`.
#[doc(hidden)]
#[macro_export]
macro_rules! invoke {
    ($($then:ident)::+! $($arguments:tt)*) => { $($then)::+! { $($arguments)* } };
}

/// Keeps some code if a word is among others, or is `any`. A macro can compare words only by name.
#[doc(hidden)]
#[macro_export]
macro_rules! among {
    (any $others:tt $($code:tt)*) => { $($code)* };
    (Exact [Exact] $($code:tt)*) => { $($code)* };
    (Fast [Fast] $($code:tt)*) => { $($code)* };
    (Approx [Approx] $($code:tt)*) => { $($code)* };
    (Fused [Fused] $($code:tt)*) => { $($code)* };
    (Directed [Directed $($others:ident)*] $($code:tt)*) => { $($code)* };
    (Half [Half $($others:ident)*] $($code:tt)*) => { $($code)* };
    (Plain [Plain $($others:ident)*] $($code:tt)*) => { $($code)* };
    (DropIn [DropIn $($others:ident)*] $($code:tt)*) => { $($code)* };
    ($word:ident [] $($code:tt)*) => {};
    ($word:ident [$first:ident $($others:ident)*] $($code:tt)*) => {
        $crate::among! { $word [$($others)*] $($code)* }
    };
}
