//! An operand of a ufunc's loop.

use core::mem::MaybeUninit;
use core::slice::from_raw_parts_mut;

/// `len` elements, with `stride` bytes from each to the next.
#[derive(Clone, Copy)]
pub struct Strided<T> {
    pub start: *mut T,
    pub stride: isize,
    pub len: usize,
}

// SAFETY: only unsafe methods reach the elements, which are plain numbers.
unsafe impl<T: Copy> Send for Strided<T> {}

impl<T: Copy> Strided<T> {
    #[inline(always)]
    fn at(self, index: usize) -> *mut T {
        self.start.wrapping_byte_offset(index as isize * self.stride)
    }

    /// Up to `count` elements, from `index` on.
    #[inline(always)]
    pub fn part(self, index: usize, count: usize) -> Self {
        Self { start: self.at(index), len: count.min(self.len - index), ..self }
    }

    #[inline(always)]
    pub fn is_contiguous(self) -> bool {
        self.len == 1 || self.stride == size_of::<T>() as isize
    }

    /// Whether the two stretches of memory meet.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        let [a, b] = [self, other].map(|operand| {
            let (first, last) = (operand.start, operand.at(operand.len.saturating_sub(1)));
            first.min(last)..first.max(last).wrapping_add(1)
        });
        a.start < b.end && b.start < a.end
    }

    /// Whether each element is the other's at the same index, and no other.
    pub fn is_element_for_element(self, other: Self) -> bool {
        (self.start, self.stride) == (other.start, other.stride) && self.stride != 0
    }

    /// Copies the elements to `to`, which it returns.
    ///
    /// # Safety
    ///
    /// The elements can be read, and as many written at `to`, apart from them.
    #[inline(always)]
    pub unsafe fn gather(self, to: *mut T) -> *const T {
        let (Self { start, stride, len }, size) = (self, size_of::<T>() as isize);
        // SAFETY: the caller's promise.
        unsafe {
            // With a stride that it knows, the compiler moves whole registers.
            match (stride % size, stride / size) {
                (0, 1) => to.copy_from_nonoverlapping(start, len),
                (0, 0) => from_raw_parts_mut(to.cast(), len).fill(MaybeUninit::new(start.read())),
                (0, 2) => (0..len).for_each(|i| to.add(i).write(start.add(2 * i).read())),
                (0, -1) => (0..len).for_each(|i| to.add(i).write(start.sub(i).read())),
                _ => (0..len).for_each(|i| to.add(i).write(self.at(i).read())),
            }
        }
        to
    }

    /// Copies the elements from `from`.
    ///
    /// # Safety
    ///
    /// The elements can be written, and as many read at `from`.
    #[inline(always)]
    pub unsafe fn scatter(self, from: *const T) {
        // SAFETY: the caller's promise.
        (0..self.len).for_each(|i| unsafe { self.at(i).write(from.add(i).read()) });
    }
}
