//! An input and an output that may be the same memory, so that one loop serves both cases.

use core::marker::PhantomData;
use core::slice;

/// Where a slice call reads and writes.
pub struct Buffers<'a, F> {
    input: *const F,
    output: *mut F,
    len: usize,
    borrow: PhantomData<&'a mut [F]>,
}

impl<'a, F> Buffers<'a, F> {
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn new(input: &'a [F], output: &'a mut [F]) -> Self {
        let len = input.len();
        assert!(
            len == output.len(),
            "the input has {len} elements, but the output has {}",
            output.len()
        );
        Self { input: input.as_ptr(), output: output.as_mut_ptr(), len, borrow: PhantomData }
    }

    /// Each result replaces its input.
    #[inline]
    pub fn in_place(values: &'a mut [F]) -> Self {
        let output = values.as_mut_ptr();
        Self { input: output, output, len: values.len(), borrow: PhantomData }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Splits off the first `count` elements, or all if there are fewer.
    #[inline(always)]
    pub(super) fn take(&mut self, count: usize) -> Self {
        let len = count.min(self.len);
        let front = Self { len, ..*self };
        // SAFETY: both pointers are followed by `self.len` elements.
        (self.input, self.output) = unsafe { (self.input.add(len), self.output.add(len)) };
        self.len -= len;
        front
    }

    #[inline(always)]
    pub(super) fn input(&self) -> &[F] {
        // SAFETY: the elements are borrowed for 'a, and `&self` rules out a live `output()`.
        unsafe { slice::from_raw_parts(self.input, self.len) }
    }

    #[inline(always)]
    pub(super) fn output(&mut self) -> &mut [F] {
        // SAFETY: the elements are borrowed for 'a, and `&mut self` rules out a live `input()`.
        unsafe { slice::from_raw_parts_mut(self.output, self.len) }
    }
}
