//! The floating-point environment, which Rust assumes is the default one. On other CPUs than x86-64
//! and AArch64, it has to be.

use truexp::internal::{Exception, Rounding};

/// Does `work` in the default environment, and then puts back the caller's modes and flags.
/// `work` is told the caller's rounding mode.
#[inline(always)]
pub fn guarded<R, W: FnOnce(Rounding) -> R>(work: W) -> R {
    extern "C" fn enter<R, W: FnOnce(Rounding) -> R>(
        slots: &mut (Option<W>, Option<R>),
        saved: u64,
    ) {
        slots.1 = slots.0.take().map(|work| work(cpu::rounding(saved)));
    }

    let mut slots = (Some(work), None);
    cpu::call_in_default(enter::<R, W>, &mut slots);
    slots.1.expect("the work was done")
}

/// Raises an exception in the caller's environment, as arithmetic would.
#[inline]
pub fn raise(exception: Exception) {
    match exception {
        Exception::Invalid => cpu::divide(0.0, 0.0),
        Exception::DivideByZero => cpu::divide(1.0, 0.0),
        // A product or a quotient that underflows costs some CPUs a hundred cycles.
        Exception::Overflow => cpu::narrow(f64::MAX),
        Exception::Underflow => cpu::narrow(f64::MIN_POSITIVE),
    }
}

pub use cpu::rounds_to_nearest;
#[cfg(target_arch = "x86_64")]
pub(crate) use cpu::{rounds_to_nearest_in_avx, traps_are_masked};

#[cfg(target_arch = "x86_64")]
mod cpu {
    use core::arch::asm;

    use super::Rounding;

    /// Rounds ¾ and ¼ to integers, which is quicker than reading the register.
    macro_rules! probe {
        ($prefix:literal) => {{
            #[repr(align(16))]
            struct Aligned(#[allow(dead_code)] [f32; 4]);
            static PROBE: Aligned = Aligned([0.75, 0.25, 0.0, 0.0]);
            let both: u64;
            // SAFETY: this reads `PROBE`, and raises only inexact.
            unsafe {
                asm!(
                    concat!($prefix, "cvtps2dq {lanes}, [rip + {probe}]"),
                    concat!($prefix, "movq {both}, {lanes}"),
                    lanes = out(xmm_reg) _, both = out(reg) both, probe = sym PROBE,
                    options(nostack, readonly, preserves_flags),
                );
            }
            both == 1
        }};
    }

    /// Whether the rounding mode is the default.
    #[inline(always)]
    pub fn rounds_to_nearest() -> bool {
        probe!("")
    }

    /// The same beside wide registers, where an SSE instruction stalls some CPUs.
    #[inline]
    #[target_feature(enable = "avx")]
    pub fn rounds_to_nearest_in_avx() -> bool {
        probe!("v")
    }

    /// Whether no exception traps.
    #[inline]
    #[target_feature(enable = "avx")]
    pub fn traps_are_masked() -> bool {
        const MASKS: u32 = 0x1f80;
        let mut mxcsr = 0;
        // SAFETY: this only writes `mxcsr`.
        unsafe { asm!("vstmxcsr [{}]", in(reg) &raw mut mxcsr, options(nostack, preserves_flags)) };
        mxcsr & MASKS == MASKS
    }

    pub fn rounding(mxcsr: u64) -> Rounding {
        [Rounding::Nearest, Rounding::Down, Rounding::Up, Rounding::TowardZero]
            [mxcsr as usize >> 13 & 3]
    }

    #[inline(always)]
    pub fn call_in_default<T>(enter: extern "C" fn(&mut T, u64), argument: &mut T) {
        // SAFETY: this is a C call with an aligned stack, and the register ends as it began.
        unsafe {
            macro_rules! call {
                ($first:tt, $second:literal) => {
                    asm!(
                        // Windows lets the callee use the lowest 32 bytes.
                        "sub rsp, 48",
                        "stmxcsr [rsp + 32]",
                        concat!("mov ", $second, ", [rsp + 32]"),
                        // Writing the register is slow, so that is skipped when only flags are set.
                        concat!("lea r10d, [", $second, " - 0x1f80]"),
                        "cmp r10d, 0x40",
                        "jb 2f",
                        "mov dword ptr [rsp + 36], 0x1f80",
                        "ldmxcsr [rsp + 36]",
                        "2: call rax",
                        "ldmxcsr [rsp + 32]",
                        "add rsp, 48",
                        in("rax") enter, in($first) argument, clobber_abi("C"),
                    )
                };
            }
            #[cfg(not(windows))]
            call!("rdi", "esi");
            #[cfg(windows)]
            call!("rcx", "edx");
        }
    }

    #[inline]
    pub fn divide(a: f64, b: f64) {
        // SAFETY: this only raises flags.
        unsafe { asm!("divsd {}, {}", inout(xmm_reg) a => _, in(xmm_reg) b, options(nostack)) }
    }

    #[inline]
    pub fn narrow(a: f64) {
        // SAFETY: this only raises flags.
        unsafe { asm!("cvtsd2ss {0}, {0}", inout(xmm_reg) a => _, options(nostack)) }
    }
}

#[cfg(target_arch = "aarch64")]
mod cpu {
    use core::arch::asm;

    use super::Rounding;

    /// Whether the rounding mode is the default.
    #[inline(always)]
    pub fn rounds_to_nearest() -> bool {
        let fpcr;
        // SAFETY: this only reads the register.
        unsafe { asm!("mrs {}, fpcr", out(reg) fpcr, options(nostack, preserves_flags)) };
        rounding(fpcr) == Rounding::Nearest
    }

    #[inline(always)]
    pub fn rounding(fpcr: u64) -> Rounding {
        [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero]
            [fpcr as usize >> 22 & 3]
    }

    #[inline(always)]
    pub fn call_in_default<T>(enter: extern "C" fn(&mut T, u64), argument: &mut T) {
        // SAFETY: this is a C call, and both registers end as they began.
        unsafe {
            asm!(
                "mrs x20, fpcr", "mrs x21, fpsr", "mov x1, x20", "msr fpcr, xzr",
                "blr x9",
                "msr fpcr, x20", "msr fpsr, x21",
                in("x9") enter, in("x0") argument, out("x20") _, out("x21") _, clobber_abi("C"),
            );
        }
    }

    #[inline]
    pub fn divide(a: f64, b: f64) {
        // SAFETY: this only raises flags.
        unsafe {
            asm!("fdiv {0:d}, {0:d}, {1:d}", inout(vreg) a => _, in(vreg) b, options(nostack))
        }
    }

    #[inline]
    pub fn narrow(a: f64) {
        // SAFETY: this only raises flags.
        unsafe { asm!("fcvt {0:s}, {0:d}", inout(vreg) a => _, options(nostack)) }
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod cpu {
    use core::hint::black_box;

    use super::Rounding;

    /// Whether the rounding mode is the default, which is assumed here.
    pub fn rounds_to_nearest() -> bool {
        true
    }

    pub fn rounding(_: u64) -> Rounding {
        Rounding::Nearest
    }

    pub fn call_in_default<T>(enter: extern "C" fn(&mut T, u64), argument: &mut T) {
        enter(argument, 0);
    }

    #[inline]
    pub fn divide(a: f64, b: f64) {
        black_box(black_box(a) / black_box(b));
    }

    #[inline]
    pub fn narrow(a: f64) {
        black_box(black_box(a) as f32);
    }
}
