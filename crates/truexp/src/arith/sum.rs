//! Sums in one fixed order, whatever the vector width.
//!
//! Element i of a leaf goes to column i mod [`COLUMNS`], each column is a double word, and a tree
//! that joins neighbours adds up the columns. Another such tree joins the leaves.

use super::double_word::DoubleWord;
use crate::format::Format;
use crate::lanes::Stored;

/// Sums that run side by side.
pub const COLUMNS: usize = 16;

/// The most elements in a leaf.
pub const LEAF: usize = 4096;

/// Where to split more elements than a leaf holds.
pub fn split_point(len: usize) -> usize {
    len.next_power_of_two() / 2
}

/// The columns of some leaves, which are `CELLS` in all.
pub struct Columns<F, const CELLS: usize = { 2 * COLUMNS }>(DoubleWord<[F; CELLS]>);

impl<F: Format, const CELLS: usize> Default for Columns<F, CELLS> {
    #[inline(always)]
    fn default() -> Self {
        Self(DoubleWord { hi: [F::default(); CELLS], lo: [F::default(); CELLS] })
    }
}

impl<F: Format, const CELLS: usize> Columns<F, CELLS> {
    /// As many columns as there are lanes, from `start` on, counting through the leaves.
    #[inline(always)]
    pub fn get<V: Stored<F>>(&self, lanes: V, start: usize) -> DoubleWord<V> {
        DoubleWord { hi: lanes.load(&self.0.hi[start..]), lo: lanes.load(&self.0.lo[start..]) }
    }

    /// Sets those columns.
    #[inline(always)]
    pub fn set<V: Stored<F>>(&mut self, start: usize, sums: DoubleWord<V>) {
        sums.hi.store(&mut self.0.hi[start..]);
        sums.lo.store(&mut self.0.lo[start..]);
    }

    /// Adds up the columns of the first `leaves`. They all climb the tree together, which keeps the
    /// registers full. `CELLS` is at least twice the lanes.
    #[inline(always)]
    pub fn add_up<V: Stored<F>>(&mut self, lanes: V, leaves: usize) {
        for level in 1..=COLUMNS.ilog2() {
            for register in 0..((leaves * COLUMNS) >> level).div_ceil(V::COUNT) {
                let start = register * V::COUNT;
                let (a, b) = (self.get(lanes, 2 * start), self.get(lanes, 2 * start + V::COUNT));
                let (hi, lo) = (a.hi.unzip(b.hi), a.lo.unzip(b.lo));
                let even = DoubleWord { hi: hi.0, lo: lo.0 };
                self.set(start, even.plus_double_word(DoubleWord { hi: hi.1, lo: lo.1 }));
            }
        }
    }

    /// A leaf's sum, after [`Columns::add_up`].
    #[inline(always)]
    pub fn total(&self, leaf: usize) -> DoubleWord<f64> {
        DoubleWord { hi: self.0.hi[leaf].into(), lo: self.0.lo[leaf].into() }
    }
}
