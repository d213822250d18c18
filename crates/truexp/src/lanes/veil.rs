//! Hides from the optimiser what it knows of a caller's argument.
//!
//! LLVM 23 miscompiles the magnitude of a number whose sign bit it can see to be set, such as a choice
//! between `bits | SIGN` and a negative constant. It then takes that bit to be both set and clear.

use crate::format::Format;

/// +0, which the optimiser cannot know. It can still lift this out of a loop, and vectorise that.
#[inline(always)]
pub fn unknown_zero<F: Format>() -> F {
    #[allow(unused_macros, reason = "some targets have no such registers")]
    macro_rules! through {
        ($class:ident, $zero:literal) => {{
            let mut zero = $zero;
            // SAFETY: this is empty.
            #[allow(asm_sub_register, reason = "only a comment names it")]
            unsafe {
                core::arch::asm!("/* {0} */", inout($class) zero, options(pure, nomem, nostack, preserves_flags))
            };
            F::from_pattern(zero.pattern())
        }};
        ($class:ident) => {
            if const { F::WIDTH == 32 } { through!($class, 0_f32) } else { through!($class, 0_f64) }
        };
    }
    cfg_select! {
        target_feature = "sse2" => through!(xmm_reg),
        all(target_arch = "aarch64", target_feature = "neon") => through!(vreg),
        // There, no kernel is inlined into a scalar call.
        _ => F::default(),
    }
}

/// x itself.
#[inline(always)]
pub fn veiled<F: Format>(x: F) -> F {
    F::from_pattern(x.pattern() ^ unknown_zero::<F>().pattern())
}
