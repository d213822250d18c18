//! No call allocates.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use truexp::Backend;
use truexp::{formula, fused};
use truexp_check::Real;
use truexp_check::arguments::columns;

use crate::inputs::{mixed, numbers};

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

fn allocations_in(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    assert!(before > 0, "the counter does not count");
    work();
    ALLOCATIONS.get() - before
}

fn check<F: Real>() {
    const LEN: usize = 5001;
    let (mut random, mut y) = (fastrand::Rng::with_seed(3), vec![F::default(); LEN]);
    for subject in F::subjects() {
        let x = columns(&mixed::<F>(subject.function, &mut random, LEN, 4));
        let slices = Backend::available().map(|backend| subject.kernel.slices(backend));
        for run in slices.chain([subject.kernel.calls()]) {
            assert_eq!(allocations_in(|| run(&x, &mut y)), 0, "{subject}");
        }
    }
    let x = numbers::<F>(&mut random, LEN, 4);
    assert_eq!(allocations_in(|| formula::map([&x], &mut y, |x| x.exp() * x)), 0);
    assert_eq!(allocations_in(|| truexp::cexp_in_place(y.as_chunks_mut().0)), 0);
    assert_eq!(allocations_in(|| fused::softmax(&x, &mut y)), 0);
}

#[test]
fn no_call_allocates() {
    check::<f32>();
    check::<f64>();
}
