//! Inputs that change from call to call. On one repeated block, a CPU learns every branch.

use std::ops::{Deref, DerefMut};

/// Inputs that pass before one comes again.
const POOL: usize = 1 << 17;

/// The inputs of many calls.
pub struct Fresh<F> {
    pool: Placed<F>,
    /// The elements of one call, and the distance to the next call's.
    len: usize,
    stride: usize,
    at: usize,
}

impl<F: Copy + Default> Fresh<F> {
    /// For calls of `length` inputs, which start `offset` elements past a cache line. `generate` makes
    /// some number of inputs, with a column for each argument.
    pub fn new(length: usize, offset: usize, generate: impl FnOnce(usize) -> Vec<F>) -> Self {
        let calls = (POOL / length.next_multiple_of(16)).max(1);
        let columns = generate(calls * length);
        let len = columns.len() / calls;
        let (stride, mut pool) = (len.next_multiple_of(16), Vec::new());
        for call in 0..calls {
            pool.extend(
                columns
                    .chunks(calls * length)
                    .flat_map(|column| &column[call * length..][..length]),
            );
            pool.resize((call + 1) * stride, F::default());
        }
        Self { pool: Placed::new(&pool, offset * size_of::<F>()), len, stride, at: 0 }
    }

    /// The columns of the next call.
    #[inline]
    pub fn next_call(&mut self) -> &[F] {
        self.at = if self.at + self.stride < self.pool.len() { self.at + self.stride } else { 0 };
        &self.pool[self.at..][..self.len]
    }
}

/// Elements that start at a chosen distance from a page boundary, so that runs repeat.
pub struct Placed<F> {
    storage: Vec<F>,
    start: usize,
}

impl<F: Copy + Default> Placed<F> {
    /// A copy of `values`.
    pub fn new(values: &[F], bytes_past_page: usize) -> Self {
        const PAGE: usize = 4096;
        let mut storage: Vec<F> = Vec::with_capacity(values.len() + 2 * PAGE);
        let start = storage.as_ptr().align_offset(PAGE) + bytes_past_page / size_of::<F>();
        storage.resize(start, F::default());
        storage.extend_from_slice(values);
        Self { storage, start }
    }
}

impl<F> Deref for Placed<F> {
    type Target = [F];
    fn deref(&self) -> &[F] {
        &self.storage[self.start..]
    }
}

impl<F> DerefMut for Placed<F> {
    fn deref_mut(&mut self) -> &mut [F] {
        &mut self.storage[self.start..]
    }
}
