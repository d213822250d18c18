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

/// Adds up [`COLUMNS`] lanes by a tree that joins neighbours, taking them a register at a time.
pub struct Tree<F, V> {
    float: core::marker::PhantomData<F>,
    /// At each level, the sums that wait for their neighbours.
    waiting: [Total<V>; COLUMNS.ilog2() as usize + 1],
}

impl<F: Format, V: Stored<F>> Tree<F, V> {
    /// The levels that join whole registers.
    const LEVELS: u32 = (COLUMNS / V::COUNT).ilog2();

    #[inline(always)]
    pub fn new(zero: V) -> Self {
        Self { float: core::marker::PhantomData, waiting: [Total { hi: zero, lo: zero }; _] }
    }

    /// Takes the register that has `index` before it.
    #[inline(always)]
    pub fn push(&mut self, index: usize, mut sums: Total<V>) {
        let top = index.trailing_ones().min(Self::LEVELS) as usize;
        for level in 0..top {
            sums = neighbours(self.waiting[level], sums);
        }
        self.waiting[top] = sums;
    }

    #[inline(always)]
    pub fn finish(self) -> Total<f64> {
        let mut sums = self.waiting[Self::LEVELS as usize];
        for _ in 0..V::COUNT.ilog2() {
            sums = neighbours(sums, sums);
        }
        Total { hi: sums.hi.first().into(), lo: sums.lo.first().into() }
    }
}

/// The sums of neighbouring lanes, in `a` and then in `b`.
#[inline(always)]
fn neighbours<F: Format, V: Stored<F>>(a: Total<V>, b: Total<V>) -> Total<V> {
    let (hi, lo) = (a.hi.unzip(b.hi), a.lo.unzip(b.lo));
    Total { hi: hi.0, lo: lo.0 }.plus(Total { hi: hi.1, lo: lo.1 })
}
