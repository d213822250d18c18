//! Shares large slices among threads, with the `rayon` feature.

use super::buffers::Buffers;

/// Whether that many elements are worth splitting in two.
#[inline(always)]
pub fn worth_splitting(len: usize) -> bool {
    cfg!(feature = "rayon") && len >= 1 << 17
}

/// Does two pieces of work on `len` elements in all: side by side if that pays.
#[inline]
pub fn join<A: Send, B: Send>(
    len: usize,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if worth_splitting(len) {
        #[cfg(feature = "rayon")]
        return rayon_core::join(first, second);
    }
    (first(), second())
}

/// Does element-wise work on parts of the buffers, which together are all of them.
#[inline(always)]
pub fn share<F: Send + Sync, const I: usize, const O: usize>(
    mut buffers: Buffers<'_, F, I, O>,
    work: &(impl Fn(&mut Buffers<'_, F, I, O>) + Sync),
) {
    if worth_splitting(buffers.len()) { in_halves(buffers, work) } else { work(&mut buffers) }
}

#[inline(never)]
fn in_halves<F: Send + Sync, const I: usize, const O: usize>(
    mut back: Buffers<'_, F, I, O>,
    work: &(impl Fn(&mut Buffers<'_, F, I, O>) + Sync),
) {
    let len = back.len();
    let front = back.take((len / 2).next_multiple_of(64));
    join(len, || share(front, work), || share(back, work));
}
