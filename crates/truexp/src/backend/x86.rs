//! The CPU features of the x86 back ends.

/// Gives a macro, after its own arguments, the features that a token of `fearless_simd` proves.
#[doc(hidden)]
#[macro_export]
macro_rules! features {
    (Sse2, $then:ident! $($arguments:tt)*) => {
        $then! { $($arguments)* "fxsr" "sse2" }
    };
    (Avx2, $then:ident! $($arguments:tt)*) => {
        $then! {
            $($arguments)* "avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe"
            "popcnt" "xsave"
        }
    };
    (Avx512, $then:ident! $($arguments:tt)*) => {
        $crate::features! {
            Avx2, $then! $($arguments)* "adx" "aes" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq"
            "avx512f" "avx512ifma" "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni"
            "avx512vpopcntdq" "gfni" "pclmulqdq" "rdrand" "rdseed" "sha" "vaes" "vpclmulqdq"
            "xsavec" "xsaveopt" "xsaves"
        }
    };
}

/// The widest level that the CPU has. Unlike `Level::new`, this takes no lock, on which a signal
/// handler or a forked child could wait for ever.
#[cfg(feature = "std")]
pub fn detect() -> fearless_simd::Level {
    use fearless_simd::{Avx2, Avx512, Level, Sse2};

    macro_rules! offer {
        ($token:ident $($feature:tt)+) => {{
            // The compiler checks here that the list is whole.
            $(#[target_feature(enable = $feature)])+
            fn level() -> Level {
                Level::$token($token::assume_supported())
            }
            if $(std::is_x86_feature_detected!($feature))&&+ {
                // SAFETY: the CPU has those features.
                return unsafe { level() };
            }
        }};
    }
    features!(Avx512, offer! Avx512);
    features!(Avx2, offer! Avx2);
    features!(Sse2, offer! Sse2);
    Level::baseline()
}
