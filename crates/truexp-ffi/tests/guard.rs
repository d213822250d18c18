//! The guard, on the two CPUs that have one. The C programs test it further on x86-64.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

use std::ffi::c_int;
use std::hint::black_box;

use truexp::Float;
use truexp::directed::Rounding;
use truexp::internal::{Entry, Kernel, Tier, Visitor, visit};
use truexp_ffi::environment::{Exception, guarded, raise, rounds_to_nearest};

unsafe extern "C" {
    safe fn fesetround(mode: c_int) -> c_int;
    safe fn fegetround() -> c_int;
    safe fn feclearexcept(flags: c_int) -> c_int;
    safe fn fetestexcept(flags: c_int) -> c_int;
}

/// The codes of up, down and toward zero, and then of overflow, underflow and invalid.
const CODES: ([c_int; 3], [c_int; 3]) = if cfg!(target_arch = "x86_64") {
    ([0x800, 0x400, 0xc00], [8, 16, 1])
} else {
    ([0x40_0000, 0x80_0000, 0xc0_0000], [4, 8, 1])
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
    for (flag, exception) in
        CODES.1.into_iter().zip([Exception::Overflow, Exception::Underflow, Exception::Invalid])
    {
        feclearexcept(all);
        raise(exception);
        guarded(|_| black_box(black_box(f64::MAX) * 2.0 * black_box(0.0)));
        assert_eq!(fetestexcept(all), flag);
    }
}

struct EveryBinade;

impl EveryBinade {
    fn check<K: Kernel<F>, F: Float>(entry: Entry) {
        let all = CODES.1.iter().sum();
        let step = (1 << (F::FRACTION_BITS - 6)) - 1;
        let sizes = (0..F::INFINITE).step_by(step).chain([F::INFINITE]);
        for x in sizes.flat_map(|size| [size, F::SIGN | size]).map(F::from_pattern) {
            // A fused operation can underflow on the way to a normal result.
            if entry.tier == Tier::Fused && truexp_ffi::needs_no_guard::<K, F>(x) {
                continue;
            }
            feclearexcept(all);
            black_box(truexp_ffi::scalar::<K, F>(black_box(x)));
            assert_eq!(fetestexcept(all), 0, "{} {} of {:e}", entry.tier, entry.name, x.into());
        }
    }
}

impl Visitor for EveryBinade {
    fn single<K: Kernel<f32>>(&mut self, entry: Entry) {
        Self::check::<K, _>(entry);
    }

    fn double<K: Kernel<f64>>(&mut self, entry: Entry) {
        Self::check::<K, _>(entry);
    }
}

#[test]
fn a_call_that_skips_the_guard_raises_nothing() {
    visit(&mut EveryBinade);
}
