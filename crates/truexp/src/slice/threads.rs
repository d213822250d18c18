//! Shares large slices among threads: rayon's with that feature, or those of a [`Join`] that is installed.

use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::Relaxed;

use super::buffers::Buffers;

/// One piece of work, to be done once.
pub type Work<'a> = &'a mut (dyn FnMut() + Send);

/// Does two pieces of work, side by side if it can.
pub type Join = fn(Work<'_>, Work<'_>);

/// A [`Join`], or null. Through this, a program that never asks for threads links no code for them.
static INSTALLED: AtomicPtr<()> = AtomicPtr::new(core::ptr::null_mut());

/// Sets how all later calls share their work.
pub fn install(join: Option<Join>) {
    INSTALLED.store(join.map_or(core::ptr::null_mut(), |join| join as *mut ()), Relaxed);
}

#[inline(always)]
fn installed() -> Option<Join> {
    // SAFETY: `install` stored it, and `None` is the null pointer.
    unsafe { core::mem::transmute(INSTALLED.load(Relaxed)) }
}

/// Whether that many elements are worth splitting in two.
#[inline(always)]
pub fn worth_splitting(len: usize) -> bool {
    len >= 1 << 17 && (cfg!(feature = "rayon") || installed().is_some())
}

/// Does two pieces of work on `len` elements in all: side by side if that pays.
#[inline]
pub fn join<A: Send, B: Send>(
    len: usize,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    let join: Join = match installed() {
        _ if !worth_splitting(len) => in_turn,
        Some(join) => join,
        #[cfg(feature = "rayon")]
        None => |first, second| _ = rayon_core::join(first, second),
        #[cfg(not(feature = "rayon"))]
        None => in_turn,
    };
    let (mut first, mut second, mut a, mut b) = (Some(first), Some(second), None, None);
    join(&mut || a = first.take().map(|work| work()), &mut || b = second.take().map(|work| work()));
    a.zip(b).expect("both were done")
}

/// The [`Join`] of one thread.
pub fn in_turn(first: Work<'_>, second: Work<'_>) {
    first();
    second();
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
