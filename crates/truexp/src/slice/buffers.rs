//! Inputs and outputs, of which the first two may be the same memory, so that one loop also works
//! in place.

use core::marker::PhantomData;
use core::slice;

/// Where a slice call reads and writes.
pub struct Buffers<'a, F, const I: usize = 1, const O: usize = 1> {
    inputs: [*const F; I],
    outputs: [*mut F; O],
    len: usize,
    borrow: PhantomData<&'a mut [F]>,
}

// SAFETY: the pointers stand for shared and unique borrows of slices of `F`.
unsafe impl<F: Send + Sync, const I: usize, const O: usize> Send for Buffers<'_, F, I, O> {}

impl<'a, F> Buffers<'a, F> {
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn new(input: &'a [F], output: &'a mut [F]) -> Self {
        Self::several([input], [output])
    }

    /// Each result replaces its input.
    #[inline]
    pub fn in_place(values: &'a mut [F]) -> Self {
        Self::updating(values, &[])
    }
}

impl<'a, F, const I: usize> Buffers<'a, F, I> {
    /// `values` is the first input and the output, and `others` are the other I − 1 inputs.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn updating(values: &'a mut [F], others: &[&'a [F]]) -> Self {
        let (len, output) = (values.len(), values.as_mut_ptr());
        let mut inputs = [output.cast_const(); I];
        for (i, input) in inputs.iter_mut().enumerate().skip(1) {
            check_lengths(others[i - 1].len(), len);
            *input = others[i - 1].as_ptr();
        }
        Self { inputs, outputs: [output], len, borrow: PhantomData }
    }
}

impl<'a, F, const I: usize, const O: usize> Buffers<'a, F, I, O> {
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn several(inputs: [&'a [F]; I], outputs: [&'a mut [F]; O]) -> Self {
        for input in inputs {
            for output in &outputs {
                check_lengths(input.len(), output.len());
            }
        }
        Self {
            len: inputs[0].len(),
            inputs: inputs.map(<[F]>::as_ptr),
            outputs: outputs.map(<[F]>::as_mut_ptr),
            borrow: PhantomData,
        }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The same buffers, for a shorter time.
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Buffers<'_, F, I, O> {
        Buffers { ..*self }
    }

    /// Splits off the first `count` elements, or all if there are fewer.
    #[inline(always)]
    pub(crate) fn take(&mut self, count: usize) -> Self {
        let len = count.min(self.len);
        let front = Self { len, ..*self };
        // SAFETY: every pointer is followed by `self.len` elements.
        unsafe {
            self.inputs = self.inputs.map(|input| input.add(len));
            self.outputs = self.outputs.map(|output| output.add(len));
        }
        self.len -= len;
        front
    }

    #[inline(always)]
    pub(crate) fn input(&self, index: usize) -> &[F] {
        // SAFETY: the elements are borrowed for 'a, and `&self` rules out a live `output()`.
        unsafe { slice::from_raw_parts(self.inputs[index], self.len) }
    }

    #[inline(always)]
    pub(crate) fn output(&mut self, index: usize) -> &mut [F] {
        // SAFETY: the elements are borrowed for 'a, and `&mut self` rules out a live `input()`.
        unsafe { slice::from_raw_parts_mut(self.outputs[index], self.len) }
    }
}

#[inline]
#[track_caller]
fn check_lengths(input: usize, output: usize) {
    assert!(input == output, "the input has {input} elements, but the output has {output}");
}
