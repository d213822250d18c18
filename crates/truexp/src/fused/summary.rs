//! What the passes learn of a batch of rows. Each fact is an array, so that work on it is vectorised.

use super::weight::Scale;
use crate::arith::double_word::DoubleWord;
use crate::float::Float;
use crate::lanes::Stored;

/// Rows in a batch. They fill the widest register.
pub const BATCH: usize = 16;

/// Runs a block for each of the first `rows` of a batch. With vectors and several rows, it does so for
/// the unused ones too, since a loop of fixed length is vectorised.
macro_rules! for_rows {
    ($rows:expr, |$row:ident| $body:block) => {
        if const { V::COUNT == 1 } {
            #[allow(clippy::needless_range_loop, reason = "a row is a place in several arrays")]
            for $row in 0..$rows.min(BATCH) $body
        } else if $rows == 1 {
            let $row = 0;
            $body
        } else {
            #[allow(clippy::needless_range_loop, reason = "a row is a place in several arrays")]
            for $row in 0..BATCH $body
        }
    };
}
pub(super) use for_rows;

/// The passes over a row, in order.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Extremes,
    Weights,
    Results,
}

/// The sum of the weights of a row, or of some leaves of one.
#[derive(Clone, Copy, Default)]
pub struct Total {
    /// For a logarithm, it leaves out the greatest elements.
    pub sum: DoubleWord<f64>,
    /// For a logarithm, how many elements are the greatest.
    pub ties: f64,
}

impl Total {
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { sum: self.sum.plus_double_word(other.sum), ties: self.ties + other.ties }
    }
}

/// A [`Total`] for each row of a batch.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    sums: DoubleWord<[f64; BATCH]>,
    ties: [f64; BATCH],
}

impl Totals {
    #[inline(always)]
    pub fn get(&self, row: usize) -> Total {
        let sum = DoubleWord { hi: self.sums.hi[row], lo: self.sums.lo[row] };
        Total { sum, ties: self.ties[row] }
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, Total { sum, ties }: Total) {
        (self.sums.hi[row], self.sums.lo[row], self.ties[row]) = (sum.hi, sum.lo, ties);
    }
}

/// A [`Scale`] for each row of a batch. With a NaN in a row, its greatest may be anything.
pub type Scales<F> = Scale<[F; BATCH]>;

impl<F: Float> Scales<F> {
    /// Derives the rest from each row's greatest.
    #[inline(always)]
    pub fn complete<V: Stored<F>, const LOG: bool>(&mut self, rows: usize) {
        for_rows!(rows, |row| {
            // Which of two zeros is the greater depends on the machine, and adding zero hides it.
            let Scale { greatest, offset, octaves, cut } =
                Scale::new::<LOG>(self.greatest[row] + F::default());
            (self.greatest[row], self.offset[row]) = (greatest, offset);
            (self.octaves[row], self.cut[row]) = (octaves, cut);
        });
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> Scale<F> {
        let Self { greatest, offset, octaves, cut } = self;
        Scale { greatest: greatest[row], offset: offset[row], octaves: octaves[row], cut: cut[row] }
    }

    /// One row's scale in every lane.
    #[inline(always)]
    pub fn splat<V: Stored<F>>(&self, lanes: V, row: usize) -> Scale<V> {
        let Scale { greatest, offset, octaves, cut } = self.get(row);
        Scale {
            greatest: lanes.splat(greatest),
            offset: lanes.splat(offset),
            octaves: lanes.splat(octaves),
            cut: lanes.splat(cut),
        }
    }

    /// The scales from `row` on, one to a lane.
    #[inline(always)]
    pub fn load<V: Stored<F>>(&self, lanes: V, row: usize) -> Scale<V> {
        Scale {
            greatest: lanes.load(&self.greatest[row..]),
            offset: lanes.load(&self.offset[row..]),
            octaves: lanes.load(&self.octaves[row..]),
            cut: lanes.load(&self.cut[row..]),
        }
    }
}
