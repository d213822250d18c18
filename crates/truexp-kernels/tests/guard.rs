//! The guard, on the two CPUs that have one. The C programs test it further on x86-64.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

use std::ffi::c_int;
use std::hint::black_box;

use truexp::Float;
use truexp::directed::Rounding;
use truexp::internal::{Entry, Exception};
use truexp_kernels::environment::{guarded, raise, rounds_to_nearest};
use truexp_kernels::{Compiled, scalars};

unsafe extern "C" {
    safe fn fesetround(mode: c_int) -> c_int;
    safe fn fegetround() -> c_int;
    safe fn feclearexcept(flags: c_int) -> c_int;
    safe fn fetestexcept(flags: c_int) -> c_int;
}

/// The codes of up, down and toward zero, and then of overflow, underflow, invalid and divide-by-zero.
const CODES: ([c_int; 3], [c_int; 4]) = if cfg!(target_arch = "x86_64") {
    ([0x800, 0x400, 0xc00], [8, 16, 1, 4])
} else {
    ([0x40_0000, 0x80_0000, 0xc0_0000], [4, 8, 1, 2])
};

#[test]
fn work_runs_to_nearest_and_learns_the_callers_mode() {
    assert!(rounds_to_nearest());
    for (code, rounding) in
        CODES.0.into_iter().zip([Rounding::Up, Rounding::Down, Rounding::TowardZero])
    {
        fesetround(code);
        let seen =
            (rounds_to_nearest(), guarded(|callers| (callers, rounds_to_nearest())), fegetround());
        fesetround(0);
        assert_eq!(seen, (false, (rounding, true), code));
    }
}

#[test]
fn only_raised_flags_reach_the_caller() {
    let all = CODES.1.iter().sum();
    for (flag, exception) in CODES.1.into_iter().zip([
        Exception::Overflow,
        Exception::Underflow,
        Exception::Invalid,
        Exception::DivideByZero,
    ]) {
        feclearexcept(all);
        raise(exception);
        guarded(|_| black_box(black_box(f64::MAX) * 2.0 * black_box(0.0)));
        assert_eq!(fetestexcept(all), flag);
    }
}

/// Tries each argument in every binade, beside harmless others.
fn raises_nothing<K: Compiled<F, I> + Default, F: Float, const I: usize>(entry: Entry) {
    let all = CODES.1.iter().sum();
    let step = (1 << (F::FRACTION_BITS - 6)) - 1;
    let sizes = (0..F::INFINITE).step_by(step).chain([F::INFINITE, F::INFINITE + 1, F::SIGN - 1]);
    for pattern in sizes.flat_map(|size| [size, F::SIGN | size]) {
        for argument in 0..I {
            let mut x = K::PADDING.map(F::nearest);
            x[argument] = F::from_pattern(pattern);
            feclearexcept(all);
            black_box(scalars::call::<K, F, I>(black_box(x)));
            assert_eq!(fetestexcept(all), 0, "{} {} of {pattern:#x}", entry.tier, entry.name);
        }
    }
}

#[test]
fn a_call_that_skips_the_guard_raises_nothing() {
    macro_rules! check {
        ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            raises_nothing::<$kernel, $float, $arity>($entry);
        };
    }
    truexp::kernels!(any, any, check!);
}
