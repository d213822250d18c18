//! From C's pointers to Rust's slices.

use core::slice;

use truexp::internal::Buffers;

/// Whether `a_len` elements at `a` share any with `b_len` at `b`.
pub fn overlap<F>(a: *const F, a_len: usize, b: *const F, b_len: usize) -> bool {
    a < b.wrapping_add(b_len) && b < a.wrapping_add(a_len)
}

/// Buffers for `n` elements, or `None` if there are none or a pointer is null. If `x` and `y`
/// overlap, the input is first moved to `y`, as by `memmove`.
///
/// # Safety
///
/// Each pointer is null or points to `n` elements, which nothing else uses for `'a`.
#[inline(always)]
pub unsafe fn buffers<'a, F>(x: *const F, y: *mut F, n: usize) -> Option<Buffers<'a, F>> {
    if n == 0 || x.is_null() || y.is_null() {
        return None;
    }
    // SAFETY: the caller's promise, and the input is borrowed only if it is apart from the output.
    unsafe {
        if !overlap(x, n, y, n) {
            return Some(Buffers::new(
                slice::from_raw_parts(x, n),
                slice::from_raw_parts_mut(y, n),
            ));
        }
        if x != y {
            y.copy_from(x, n);
        }
        Some(Buffers::in_place(slice::from_raw_parts_mut(y, n)))
    }
}
