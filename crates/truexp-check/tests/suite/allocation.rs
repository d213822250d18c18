//! No call allocates.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use truexp::Backend;
use truexp::internal::Buffers;
use truexp_check::Real;

use crate::slices::mixed;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn check<F: Real>() {
    for subject in F::subjects() {
        let x = mixed::<F>(subject.function, &mut fastrand::Rng::with_seed(3), 3001, 4);
        let mut y = x.clone();
        let before = ALLOCATIONS.get();
        assert!(before > 0, "the counter does not count");
        (subject.calls)(&x, &mut y);
        Backend::available().for_each(|backend| (subject.slice)(backend, Buffers::new(&x, &mut y)));
        assert_eq!(ALLOCATIONS.get(), before, "{subject}");
    }
}

#[test]
fn no_call_allocates() {
    check::<f32>();
    check::<f64>();
}
