//! Runs element-wise computations over slices.

mod buffers;
mod doubts;
mod pass;
pub mod threads;
mod walk;

pub use buffers::Buffers;
pub use pass::{Apply, Caller, Pass};
pub use walk::Walk;

use crate::backend::Backend;
use crate::float::Format;
use crate::kernel::Kernel;

/// Applies a kernel to every element.
#[inline]
pub fn map<K: Kernel<F>, F: Format>(backend: Backend, buffers: Buffers<'_, F>) {
    run(backend, Apply::<K>::PASS, buffers);
}

/// Runs a pass over every element.
#[inline]
pub fn run<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    pass: impl Pass<F, I, O>,
    mut buffers: Buffers<'_, F, I, O>,
) {
    if threads::worth_splitting(buffers.len()) {
        run_halves(backend, pass, buffers);
    } else {
        run_here(backend, pass, &mut buffers);
    }
}

/// Runs a pass on this thread, and returns whether any element needed care for edges.
#[inline(always)]
pub fn run_here<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    pass: impl Pass<F, I, O>,
    buffers: &mut Buffers<'_, F, I, O>,
) -> bool {
    backend.run(Walk(&pass, buffers))
}

#[inline(never)]
fn run_halves<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    pass: impl Pass<F, I, O>,
    mut back: Buffers<'_, F, I, O>,
) {
    let front = back.take((back.len() / 2).next_multiple_of(64));
    threads::join(|| run(backend, pass, front), || run(backend, pass, back));
}
