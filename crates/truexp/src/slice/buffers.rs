//! Inputs and outputs, which may be the same memory, so that one loop also works in place.

use core::marker::PhantomData;
use core::slice;

use crate::format::Format;
use crate::lanes::{Stored, each};

/// Where a slice call reads and writes. An output is an input, or apart from all of them, and need
/// not be initialised.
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
        let len = inputs[0].len();
        for output in &outputs {
            for input in inputs {
                check_lengths(input.len(), output.len());
            }
        }
        for input in inputs {
            let other = input.len();
            assert!(other == len, "one input has {len} elements, but another has {other}");
        }
        let (inputs, outputs) = (inputs.map(<[F]>::as_ptr), outputs.map(<[F]>::as_mut_ptr));
        Self { inputs, outputs, len, borrow: PhantomData }
    }

    /// # Safety
    ///
    /// Each pointer is aligned and points to `len` elements, which nothing else uses for `'a`.
    /// Those of the inputs are initialised. An output is an input, or apart from all of them.
    #[inline(always)]
    pub unsafe fn from_raw(inputs: [*const F; I], outputs: [*mut F; O], len: usize) -> Self {
        Self { inputs, outputs, len, borrow: PhantomData }
    }

    /// The number of elements in each.
    #[inline(always)]
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The same buffers, for a shorter time.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Buffers<'_, F, I, O> {
        Buffers { ..*self }
    }

    /// The inputs, with the first output alone.
    #[inline(always)]
    pub(crate) fn first_output(self) -> Buffers<'a, F, I> {
        Buffers {
            inputs: self.inputs,
            outputs: [self.outputs[0]],
            len: self.len,
            borrow: self.borrow,
        }
    }

    /// Splits off the first `count` elements, or all if there are fewer.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> Self {
        let len = count.min(self.len);
        let front = Self { len, ..*self };
        self.inputs = self.inputs.map(|input| input.wrapping_add(len));
        self.outputs = self.outputs.map(|output| output.wrapping_add(len));
        self.len -= len;
        front
    }

    /// `len` elements from `at` on, with no check.
    ///
    /// # Safety
    ///
    /// The buffers have them, and nothing else uses them while the result is in use.
    #[inline(always)]
    pub(crate) unsafe fn part(&mut self, at: usize, len: usize) -> Self {
        let inputs = self.inputs.map(|input| input.wrapping_add(at));
        let outputs = self.outputs.map(|output| output.wrapping_add(at));
        Self { inputs, outputs, len, borrow: PhantomData }
    }

    /// An input.
    #[inline(always)]
    pub fn input(&self, index: usize) -> &[F] {
        // SAFETY: the elements are borrowed for 'a, and `&self` rules out a write.
        unsafe { slice::from_raw_parts(self.inputs[index], self.len) }
    }

    /// Where the inputs and the outputs start.
    #[inline(always)]
    pub fn pointers(&mut self) -> ([*const F; I], [*mut F; O]) {
        (self.inputs, self.outputs)
    }
}

impl<F: Copy, const I: usize, const O: usize> Buffers<'_, F, I, O> {
    /// The inputs' elements at a place.
    #[inline(always)]
    pub fn get(&self, at: usize) -> [F; I] {
        assert!(at < self.len);
        // SAFETY: each input has that element.
        each!(I, |i| unsafe { *self.inputs[i].add(at) })
    }

    /// Writes the outputs' elements at a place.
    #[inline(always)]
    pub fn set(&mut self, at: usize, y: [F; O]) {
        assert!(at < self.len);
        // SAFETY: each output has that element.
        each!(O, |i| unsafe { self.outputs[i].add(at).write(y[i]) });
    }
}

impl<F: Copy, const I: usize> Buffers<'_, F, I> {
    /// The output, which is only to be given values.
    #[inline(always)]
    pub(crate) fn unwritten(&mut self) -> &mut [core::mem::MaybeUninit<F>] {
        // SAFETY: the elements are borrowed for 'a, and `&mut self` rules out a read.
        unsafe { slice::from_raw_parts_mut(self.outputs[0].cast(), self.len) }
    }
}

impl<F: Format, const I: usize, const O: usize> Buffers<'_, F, I, O> {
    /// Whether the elements from `at` on fill such lanes.
    #[inline(always)]
    pub(crate) fn fills<V: Stored<F>>(&self, _lanes: V, at: usize) -> bool {
        self.len >= V::COUNT && at <= self.len - V::COUNT
    }

    /// Hints that the elements at a place will soon be used. It may lie outside the buffers.
    #[inline(always)]
    pub(crate) fn prefetch<V: Stored<F>>(&self, lanes: V, at: usize) {
        for input in self.inputs {
            lanes.prefetch(input.wrapping_add(at));
        }
        for output in self.outputs {
            lanes.prefetch(output.wrapping_add(at));
        }
    }

    /// The inputs' elements from `at` on, which must fill the lanes.
    #[inline(always)]
    pub(crate) fn load<V: Stored<F>>(&self, lanes: V, at: usize) -> [V; I] {
        assert!(self.fills(lanes, at));
        each!(I, |i| {
            // SAFETY: each input has those elements.
            unsafe {
                lanes.look_ahead(self.inputs[i].add(at));
                lanes.read(self.inputs[i].add(at))
            }
        })
    }

    /// The same, with `padding` in the lanes that they do not fill.
    #[inline(always)]
    pub(crate) fn load_padded<V: Stored<F>>(
        &self,
        lanes: V,
        at: usize,
        padding: [f64; I],
    ) -> [V; I] {
        if self.fills(lanes, at) {
            return self.load(lanes, at);
        }
        each!(I, |i| {
            let rest = &self.input(i)[at..];
            match (lanes.load_partial(rest), padding[i].to_bits()) {
                (loaded, 0) => loaded,
                (loaded, _) => {
                    V::select(lanes.leading(rest.len()), loaded, lanes.number(padding[i]))
                }
            }
        })
    }

    /// Writes the outputs' elements from `at` on, which must fill the lanes.
    #[inline(always)]
    pub(crate) fn store<V: Stored<F>>(&mut self, at: usize, y: [V; O]) {
        each!(O, |i| {
            assert!(self.fills(y[i], at));
            // SAFETY: each output has those elements.
            unsafe {
                y[i].write(self.outputs[i].add(at));
                y[i].look_ahead(self.outputs[i].add(at));
            }
        });
    }

    /// The same, for as many lanes as there is room for.
    #[inline(always)]
    pub(crate) fn store_partial<V: Stored<F>>(&mut self, at: usize, y: [V; O]) {
        if self.fills(y[0], at) {
            return self.store(at, y);
        }
        assert!(at <= self.len);
        // SAFETY: each output has those elements.
        each!(O, |i| unsafe { y[i].write_partial(self.outputs[i].add(at), self.len - at) });
    }
}

#[inline]
#[track_caller]
fn check_lengths(input: usize, output: usize) {
    assert!(input == output, "the input has {input} elements, but the output has {output}");
}
