//! Lanes in doubt, put aside until there are enough for their latencies to overlap.

use core::mem::MaybeUninit;

use super::Buffers;

const CAPACITY: usize = 16;

/// Parts of a slice whose output still holds the input in some lanes.
pub struct Doubts<'a, F> {
    /// Each part, with a bit for each such lane.
    parts: [MaybeUninit<(Buffers<'a, F>, u64)>; CAPACITY],
    len: usize,
}

impl<'a, F: Copy> Doubts<'a, F> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { parts: [const { MaybeUninit::uninit() }; CAPACITY], len: 0 }
    }

    /// Notes a part, and returns whether [`Doubts::settle`] must run before the next.
    #[inline(always)]
    pub fn push(&mut self, part: Buffers<'a, F>, lanes: u64) -> bool {
        self.parts[self.len % CAPACITY].write((part, lanes));
        self.len += 1;
        self.len == CAPACITY
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.len > 0
    }

    /// Replaces each input that was left in the output with `settle` of it.
    #[inline(never)]
    pub fn settle(&mut self, settle: impl Fn(F) -> F) {
        for slot in &mut self.parts[..core::mem::take(&mut self.len)] {
            // SAFETY: `push` wrote the first `len` slots.
            let (part, lanes) = unsafe { slot.assume_init_mut() };
            while *lanes != 0 {
                let value = &mut part.output()[lanes.trailing_zeros() as usize];
                *value = settle(*value);
                *lanes &= *lanes - 1;
            }
        }
    }
}
