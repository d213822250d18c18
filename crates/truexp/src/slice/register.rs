//! A kernel on lanes that are already in registers.

use core::hint::cold_path;

use super::failures::set_bits;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Stored, each};

/// Whether every lane is in a kernel's fast domain. See [`Stored::all_below`] for `admits_nan`.
#[inline(always)]
pub fn all_in_fast_domain<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    x: [impl Stored<F>; I],
    admits_nan: bool,
) -> bool {
    let mut inside = true;
    each!(I, |i| inside &= K::FAST_DOMAIN[i].holds_all(x[i], admits_nan));
    inside && all_in_joint_domain::<K, F, I, O>(x)
}

/// Whether lanes that are each in their fast domain are so together.
#[inline(always)]
pub fn all_in_joint_domain<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    x: [impl Stored<F>; I],
) -> bool {
    let Some(domain) = K::JOINT_DOMAIN else { return true };
    domain.holds_all(K::joint(x), false)
}

/// The final results for one register, from a kernel's estimate at x.
#[inline(always)]
pub fn complete<F: Format, V: Stored<F>, const I: usize>(
    kernel: impl Kernel<F, I>,
    x: [V; I],
    estimate: Estimate<F, V>,
) -> V {
    #[inline(never)]
    fn redo<F: Format, const I: usize>(
        kernel: impl Kernel<F, I>,
        x: &[[F; 16]; I],
        y: &mut [F; 16],
        lanes: u64,
    ) {
        set_bits(lanes).for_each(|lane| [y[lane]] = kernel.accurate_path(x.map(|x| x[lane])));
    }

    let Some(passed) = estimate.passed else { return estimate.value() };
    if V::all(passed) {
        return estimate.value();
    }
    cold_path();
    let (mut arguments, mut results) = ([[F::default(); 16]; I], [F::default(); 16]);
    each!(I, |i| x[i].store(&mut arguments[i]));
    estimate.value().store(&mut results);
    redo(kernel, &arguments, &mut results, V::false_lanes(passed));
    x[0].load(&results)
}
