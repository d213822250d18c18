//! Hides from the optimiser what it knows of a caller's argument.
//!
//! LLVM 23 miscompiles the magnitude of a number whose sign bit it can see to be set, such as a choice
//! between `bits | SIGN` and a negative constant. It then takes that bit to be both set and clear.

use super::traits::Lanes;
use crate::format::Format;

/// x itself. A loop around it stays scalar, which on x86 and AArch64 is the only cost.
#[inline(always)]
pub fn veiled<F: Format>(x: F) -> F {
    #[allow(unused_macros, reason = "some targets have no such registers")]
    macro_rules! through {
        ($class:ident, $float:ty) => {{
            let mut x = <$float>::from_pattern(x.pattern());
            // SAFETY: this is empty.
            #[allow(asm_sub_register, reason = "only a comment names it")]
            unsafe {
                core::arch::asm!("/* {0} */", inout($class) x, options(pure, nomem, nostack, preserves_flags))
            };
            F::from_pattern(x.pattern())
        }};
        ($class:ident) => {
            if const { F::WIDTH == 32 } { through!($class, f32) } else { through!($class, f64) }
        };
    }
    cfg_select! {
        target_feature = "sse2" => through!(xmm_reg),
        all(target_arch = "aarch64", target_feature = "neon") => through!(vreg),
        _ => core::hint::black_box(x),
    }
}

/// The same for lanes, or in a loop that is to be vectorised. It costs an addition.
#[inline(always)]
pub fn veiled_lanes<F: Format, V: Lanes<F>>(x: V) -> V {
    x.add_bits(x.splat(veiled(F::default())))
}
