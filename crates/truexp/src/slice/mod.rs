//! Runs element-wise computations over slices.

mod buffers;
mod doubts;
mod pass;
pub mod threads;
mod walk;

pub use buffers::Buffers;
pub use pass::{Apply, Caller, Pass};
use walk::walk;

use crate::backend::{Backend, Job};
use crate::float::Format;
use crate::kernel::Kernel;
use crate::lanes::Stored;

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
///
/// The buffers are lent, since a copy would read them in wider pieces than they were written in.
/// The CPU would then wait for all earlier work, which triples the time of a short slice.
#[inline(always)]
pub fn run_here<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    pass: impl Pass<F, I, O>,
    buffers: &mut Buffers<'_, F, I, O>,
) -> bool {
    struct Lent<'a, 'b, P, F, const I: usize, const O: usize>(P, &'a mut Buffers<'b, F, I, O>);

    impl<P: Pass<F, I, O>, F: Format, const I: usize, const O: usize> Job<F>
        for Lent<'_, '_, P, F, I, O>
    {
        type Output = bool;

        #[inline(always)]
        fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) -> bool {
            walk(block, single, self.0, self.1.reborrow())
        }
    }

    backend.run(Lent(pass, buffers))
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

/// A pass over some elements, as part of a larger job.
pub struct Walk<'a, P, F, const I: usize, const O: usize>(pub P, pub Buffers<'a, F, I, O>);

impl<P: Pass<F, I, O>, F: Format, const I: usize, const O: usize> Job<F> for Walk<'_, P, F, I, O> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
        walk(block, single, self.0, self.1);
    }
}
