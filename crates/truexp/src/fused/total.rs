//! Sums in one fixed order, whatever the vector width.

use crate::float::Format;
use crate::lanes::{Stored, two_sum};

/// Sums that run side by side.
pub const COLUMNS: usize = 16;

/// hi + lo, with twice the precision of either.
#[derive(Clone, Copy, Default)]
pub struct Total<T> {
    pub hi: T,
    pub lo: T,
}

impl<T: Copy + core::ops::Add<Output = T> + core::ops::Sub<Output = T>> Total<T> {
    #[inline(always)]
    pub fn add(&mut self, value: T) {
        let (hi, lost) = two_sum(self.hi, value);
        *self = Self { hi, lo: self.lo + lost };
    }

    #[inline(always)]
    pub fn plus(mut self, other: Self) -> Self {
        self.lo = self.lo + other.lo;
        self.add(other.hi);
        self
    }
}

/// Short rows take each phase this many at a time, so that their latencies overlap.
pub const BATCH: usize = 8;

/// The [`COLUMNS`] sums of each row of a batch.
pub struct Sums<F>(Total<[F; BATCH * COLUMNS]>);

impl<F: Format> Sums<F> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(Total { hi: [F::default(); _], lo: [F::default(); _] })
    }

    /// Sets as many sums as there are lanes, counting along the rows.
    #[inline(always)]
    pub fn set<V: Stored<F>>(&mut self, start: usize, sums: Total<V>) {
        sums.hi.store(&mut self.0.hi[start..][..V::COUNT]);
        sums.lo.store(&mut self.0.lo[start..][..V::COUNT]);
    }

    #[inline(always)]
    fn get<V: Stored<F>>(&self, lanes: V, start: usize) -> Total<V> {
        let Total { hi, lo } = &self.0;
        Total { hi: lanes.load(&hi[start..][..V::COUNT]), lo: lanes.load(&lo[start..][..V::COUNT]) }
    }

    /// Adds up each of the first `rows` rows, by a tree that joins neighbours. All rows climb it
    /// together, which keeps the registers full.
    #[inline(always)]
    pub fn add_up<V: Stored<F>>(&mut self, lanes: V, rows: usize) {
        for level in 1..=COLUMNS.ilog2() {
            for register in 0..((rows * COLUMNS) >> level).div_ceil(V::COUNT) {
                let start = register * V::COUNT;
                let (a, b) = (self.get(lanes, 2 * start), self.get(lanes, 2 * start + V::COUNT));
                self.set(start, neighbours(a, b));
            }
        }
    }

    /// A row's total, after [`Sums::add_up`].
    #[inline(always)]
    pub fn total(&self, row: usize) -> Total<f64> {
        Total { hi: self.0.hi[row].into(), lo: self.0.lo[row].into() }
    }
}

/// The sums of neighbouring lanes, in `a` and then in `b`.
#[inline(always)]
fn neighbours<F: Format, V: Stored<F>>(a: Total<V>, b: Total<V>) -> Total<V> {
    let (hi, lo) = (a.hi.unzip(b.hi), a.lo.unzip(b.lo));
    Total { hi: hi.0, lo: lo.0 }.plus(Total { hi: hi.1, lo: lo.1 })
}
