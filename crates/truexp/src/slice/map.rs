//! A kernel over whole slices.

use super::buffers::Buffers;
use super::source::Source;
use super::walk::{Progress, Walk};
use crate::backend::Backend;
use crate::format::Format;
use crate::kernel::Kernel;

/// Applies a kernel to every element, on the active back end.
#[inline]
pub fn map<F: Format, const I: usize, const O: usize>(
    kernel: impl Kernel<F, I, O>,
    elements: impl Source<F, I, O>,
) {
    elements.share(&|part| _ = map_here(Backend::active(), kernel, part));
}

/// Applies a kernel on this thread, and returns whether any element lay outside its fast domain.
#[inline(always)]
pub fn map_here<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    kernel: impl Kernel<F, I, O>,
    buffers: &mut Buffers<'_, F, I, O>,
) -> bool {
    let Progress { at, met_special } = backend.run(Walk(kernel, buffers));
    if at < buffers.len() {
        resume(backend, kernel, buffers, at) | met_special
    } else {
        met_special
    }
}

/// Most slices need no break, and a short one would notice this loop.
#[inline(never)]
fn resume<F: Format, const I: usize, const O: usize>(
    backend: Backend,
    kernel: impl Kernel<F, I, O>,
    buffers: &mut Buffers<'_, F, I, O>,
    at: usize,
) -> bool {
    let (mut rest, mut met_special) = (buffers.reborrow(), false);
    rest.take(at);
    while rest.len() > 0 {
        let progress = backend.run(Walk(kernel, &mut rest));
        rest.take(progress.at);
        met_special |= progress.met_special;
    }
    met_special
}
