//! Lanes in doubt, put aside until there are enough for their latencies to overlap.

use core::mem::MaybeUninit;

use super::{Buffers, Pass};
use crate::float::Format;

const CAPACITY: usize = 16;

/// Parts of a slice whose first output still holds the first input in some lanes.
pub struct Doubts<'a, F, const I: usize, const O: usize> {
    /// Each part, with a bit for each such lane.
    parts: [MaybeUninit<(Buffers<'a, F, I, O>, u64)>; CAPACITY],
    len: usize,
}

impl<'a, F: Format, const I: usize, const O: usize> Doubts<'a, F, I, O> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { parts: [const { MaybeUninit::uninit() }; CAPACITY], len: 0 }
    }

    /// Notes a part, and returns whether [`Doubts::settle`] must run before the next.
    #[inline(always)]
    pub fn push(&mut self, part: Buffers<'a, F, I, O>, lanes: u64) -> bool {
        self.parts[self.len % CAPACITY].write((part, lanes));
        self.len += 1;
        self.len == CAPACITY
    }

    /// Writes the results of every lane that was noted.
    #[inline(always)]
    pub fn settle(&mut self, pass: impl Pass<F, I, O>) {
        if self.len > 0 {
            self.settle_apart(pass);
        }
    }

    /// Inlined, this would take registers from the vector loop.
    #[inline(never)]
    fn settle_apart(&mut self, pass: impl Pass<F, I, O>) {
        for slot in &mut self.parts[..core::mem::take(&mut self.len)] {
            // SAFETY: `push` wrote the first `len` slots.
            let (part, lanes) = unsafe { slot.assume_init_mut() };
            while *lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                *lanes &= *lanes - 1;
                let mut x: [F; I] = core::array::from_fn(|i| part.input(i)[lane]);
                x[0] = part.output(0)[lane];
                for (i, result) in pass.settle(x).into_iter().enumerate() {
                    part.output(i)[lane] = result;
                }
            }
        }
    }
}
