//! The list of functions, from which every interface follows.

mod entry;
mod select;

pub use entry::{Bound, Entry, Feature, Tier};

/// One row for each function: its formula, its three names in Rust, its arguments, its kernels in
/// `math/`, its tiers with their types, and its [`Feature`]s.
#[doc(hidden)]
#[macro_export]
macro_rules! rows {
    ($($context:tt)*) => {
        $crate::functions! { @rows [$($context)*]
            "e^x": exp exp_slice exp_in_place (x) in [exp E]
                { Exact Float, Fast Float, Approx Single } [Directed Half Plain DropIn Wgsl];
            "2^x": exp2 exp2_slice exp2_in_place (x) in [exp Two]
                { Exact Float, Fast Float, Approx Single } [Directed Half Plain DropIn Wgsl];
            "10^x": exp10 exp10_slice exp10_in_place (x) in [exp Ten]
                { Exact Float, Fast Float, Approx Single } [Directed Half Plain DropIn Wgsl];
            "e^x − 1": expm1 expm1_slice expm1_in_place (x) in [expm1]
                { Exact Float, Fast Float, Approx Single } [Directed Half Plain DropIn Wgsl];
            "ln x": log log_slice log_in_place (x) in [log E]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "log2 x": log2 log2_slice log2_in_place (x) in [log Two]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "log10 x": log10 log10_slice log10_in_place (x) in [log Ten]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "ln(1 + x)": log1p log1p_slice log1p_in_place (x) in [log OnePlus]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "x^y": pow pow_slice pow_in_place (x y) in [pow]
                { Exact Float, Fast Float } [Directed Half DropIn Wgsl];
            "sin x": sin sin_slice sin_in_place (x) in [trig Sine]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "cos x": cos cos_slice cos_in_place (x) in [trig Cosine]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "sinh x": sinh sinh_slice sinh_in_place (x) in [hyperbolic Sinh]
                { Exact Float } [Directed Half DropIn Wgsl];
            "cosh x": cosh cosh_slice cosh_in_place (x) in [hyperbolic Cosh]
                { Exact Float } [Directed Half DropIn Wgsl];
            "tanh x": tanh tanh_slice tanh_in_place (x) in [hyperbolic Tanh]
                { Exact Float, Fast Float, Approx Single } [Directed Half DropIn Wgsl];
            "erf x": erf erf_slice erf_in_place (x) in [erf Erf]
                { Exact Float, Fast Single } [Directed Half DropIn Wgsl];
            "1 − erf x": erfc erfc_slice erfc_in_place (x) in [erf Erfc]
                { Exact Float, Fast Single } [Directed Half DropIn Wgsl];
            "e^(−x²/2)": gaussian gaussian_slice gaussian_in_place (x) in [gaussian]
                { Fused Float 1 } [];
            "1 / (1 + e^-x)": sigmoid sigmoid_slice sigmoid_in_place (x) in [sigmoid]
                { Fused Float 3 } [Monotonic];
            "ln(1 + e^x)": softplus softplus_slice softplus_in_place (x) in [softplus Softplus]
                { Fused Float 2 } [];
            "x / (1 + e^-x)": silu silu_slice silu_in_place (x) in [gated Silu]
                { Fused Float 3 } [];
            "x · Φ(x)": gelu gelu_slice gelu_in_place (x) in [gated Gelu]
                { Fused Float 3 } [];
            "x/2 · (1 + tanh(√(2/π) · (x + 0.044715x³)))": gelu_tanh gelu_tanh_slice gelu_tanh_in_place (x) in [gated GeluTanh]
                { Fused Float 3 } [];
            "ln(e^x + e^y)": logaddexp logaddexp_slice logaddexp_in_place (x y) in [softplus LogAddExp]
                { Fused Float 8 "itself or of its excess over the greater argument" } [];
        }
    };
}

/// Gives a macro, after its own arguments, the functions with two results in a tier: their types,
/// their names in Rust, the names of their results, their documentation, and their two kernels.
/// After `each`, it gives them for each type.
#[doc(hidden)]
#[macro_export]
macro_rules! pairs {
    (each, $($then:tt)+) => {
        $crate::pairs!(@ Exact f32, $($then)+);
        $crate::pairs!(@ Exact f64, $($then)+);
        $crate::pairs!(@ Fast f32, $($then)+);
        $crate::pairs!(@ Fast f64, $($then)+);
        $crate::pairs!(@ Approx f32, $($then)+);
    };
    (Approx, $($then:tt)+) => { $crate::pairs!(@ Approx Single, $($then)+); };
    ($tier:ident, $($then:tt)+) => { $crate::pairs!(@ $tier Float, $($then)+); };
    (@ $tier:ident $types:ident, $then:ident! $($arguments:tt)*) => {
        $then! {
            $($arguments)* $tier $types sin_cos sin_cos_slice (sine sines, cosine cosines)
            $crate::promise!(doc "sin x and cos x", $tier),
            $crate::promise!(entry sin_cos (x) "sin x and cos x" [], $tier),
            $crate::kernel!($tier [trig Sine]), $crate::kernel!($tier [trig Cosine])
        }
    };
}
