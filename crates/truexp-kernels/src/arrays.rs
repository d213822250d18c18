//! From C's pointers to the library's buffers.

use truexp::internal::Buffers;

/// Whether `a_len` elements at `a` share any with `b_len` at `b`.
pub fn overlap<F>(a: *const F, a_len: usize, b: *const F, b_len: usize) -> bool {
    a < b.wrapping_add(b_len) && b < a.wrapping_add(a_len)
}

/// Gives `work` buffers for `n` elements, unless there are none or a pointer is null. An input that
/// overlaps the output in part is first moved there, as by `memmove`. If two different ones overlap it,
/// the second is copied to the heap.
///
/// # Safety
///
/// Each pointer is null or points to `n` elements, which nothing else uses meanwhile.
#[inline(always)]
pub unsafe fn with_buffers<F: Copy, const I: usize>(
    mut x: [*const F; I],
    y: *mut F,
    n: usize,
    work: impl FnOnce(Buffers<'_, F, I>),
) {
    const { assert!(I <= 2) };
    if n == 0 || y.is_null() || x.iter().any(|x| x.is_null()) {
        return;
    }
    let copy;
    // SAFETY: the caller's promise. In the end, each input is the output, or apart from it.
    unsafe {
        if I == 2 && x[0] != x[I - 1] && x.iter().all(|&x| overlap(x, n, y, n)) {
            copy = core::slice::from_raw_parts(x[I - 1], n).to_vec();
            x[I - 1] = copy.as_ptr();
        }
        if let Some(moved) = x.into_iter().find(|&x| x != y && overlap(x, n, y, n)) {
            y.copy_from(moved, n);
            x = x.map(|x| if x == moved { y.cast_const() } else { x });
        }
        work(Buffers::from_raw(x, [y], n));
    }
}
