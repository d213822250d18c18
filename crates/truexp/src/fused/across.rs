//! The three passes, with the lanes across rows whose elements lie side by side.
//!
//! Each lane repeats what the lanes along a row do together, in their order, and so gets their bits.

use super::finish;
use super::summary::{BATCH, Pass, Scales, Total, Totals};
use super::weight::{GROUP, Weigher, is_unrolled};
use crate::arith::double_word::DoubleWord;
use crate::arith::sum::{COLUMNS, LEAF, split_point};
use crate::backend::{Backend, Job};
use crate::float::Float;
use crate::lanes::{Stored, each};
use crate::slice::Buffers;

/// The most batches in a band.
pub const BATCHES: usize = 32;

/// Rows side by side. A line holds one element of each, and the next line is `stride` further on.
pub struct Band<'a, F, const LOG: bool, const O: usize> {
    /// From the start of the first line to the end of the last.
    pub elements: Buffers<'a, F, 1, O>,
    /// For `logsumexp`, an element for each row.
    pub sums: &'a mut [F],
    pub rows: usize,
    pub lines: usize,
    pub stride: usize,
}

/// Room for the work on a batch of a band's rows.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Batch<F> {
    least: [F; BATCH],
    /// Whether any row does.
    needs_care: bool,
    scales: Scales<F>,
    ties: [F; BATCH],
    /// The sums of the subtrees of columns that wait for their right neighbours.
    subtrees: [DoubleWord<[F; BATCH]>; COLUMNS.ilog2() as usize + 1],
    totals: Totals,
    constants: [[F; BATCH]; 2],
}

/// Runs a block for each register of a line, with its first row, its number of rows, their batch and
/// their place there. With vectors, whole registers have a copy of their own, which checks less.
macro_rules! for_registers {
    ($band:ident, $batches:ident, |$row:ident, $count:ident, $batch:ident, $place:ident| $body:block) => {
        let mut $row = 0;
        while const { is_unrolled::<F, V>() } && $row + V::COUNT <= $band.rows {
            let ($count, $batch, $place) = (V::COUNT, &mut $batches[$row / BATCH], $row % BATCH);
            $body
            $row += V::COUNT;
        }
        while $row < $band.rows {
            let $count = ($band.rows - $row).min(V::COUNT);
            let ($batch, $place) = (&mut $batches[$row / BATCH], $row % BATCH);
            $body
            $row += V::COUNT;
        }
    };
}

impl<'a, F: Float, const LOG: bool, const O: usize> Band<'a, F, LOG, O> {
    /// There must be a line or more, and room for every row.
    pub fn run(mut self, backend: Backend, room: &mut [Batch<F>]) {
        assert!(self.elements.len() >= (self.lines - 1) * self.stride + self.rows);
        let batches = &mut room[..self.rows.div_ceil(BATCH)];
        if self.lines <= LEAF {
            return backend.run(Passes(self, batches, None));
        }
        backend.run(Passes(self.reborrow(), batches, Some(Pass::Extremes)));
        self.reborrow().weigh_by_leaves(backend, batches);
        backend.run(Passes(self, batches, Some(Pass::Results)));
    }

    fn reborrow(&mut self) -> Band<'_, F, LOG, O> {
        Band { elements: self.elements.reborrow(), sums: self.sums, ..*self }
    }

    fn weigh_by_leaves(mut self, backend: Backend, batches: &mut [Batch<F>]) {
        if self.lines <= LEAF {
            return backend.run(Passes(self, batches, Some(Pass::Weights)));
        }
        let lines = split_point(self.lines);
        let elements = self.elements.take(lines * self.stride);
        Self { elements, sums: &mut [], lines, ..self }.weigh_by_leaves(backend, batches);
        let mut fronts = [Totals::default(); BATCHES];
        fronts.iter_mut().zip(&*batches).for_each(|(front, batch)| *front = batch.totals);
        Self { lines: self.lines - lines, ..self }.weigh_by_leaves(backend, batches);
        for (front, Batch { totals: back, .. }) in fronts.iter().zip(batches) {
            (0..BATCH).for_each(|row| back.set(row, front.get(row).plus(back.get(row))));
        }
    }

    /// `count` elements of a line, from `row` on.
    ///
    /// # Safety
    ///
    /// The band has them, and the part before is no longer in use.
    #[inline(always)]
    unsafe fn part(&mut self, line: usize, row: usize, count: usize) -> Buffers<'a, F, 1, O> {
        // SAFETY: the caller's promise. `run` checked that the elements hold every line.
        unsafe { self.elements.part(line * self.stride + row, count) }
    }

    #[inline(always)]
    fn find_scales<V: Stored<F>>(&mut self, zero: V, batches: &mut [Batch<F>]) {
        for batch in &mut *batches {
            // As plain arrays, these would be filled across the batches, by scatters.
            for place in (0..BATCH).step_by(V::COUNT) {
                zero.number(f64::INFINITY).store(&mut batch.least[place..]);
                zero.number(f64::NEG_INFINITY).store(&mut batch.scales.greatest[place..]);
            }
        }
        // Four lines at a time, since the extremes so far are in memory.
        for first in (0..self.lines).step_by(4) {
            let lines = each!(4, |i| (first + i).min(self.lines - 1));
            for_registers!(self, batches, |row, count, batch, place| {
                let [a, b, c, d] = each!(4, |i| {
                    // SAFETY: the band has the row, and only this part is in use.
                    let mut part = unsafe { self.part(lines[i], row, count) };
                    zero.prefetch(part.pointers().0[0].wrapping_add(4 * self.stride));
                    part.load_padded(zero, 0, [0.0])[0]
                });
                let so_far = &mut batch.least[place..];
                a.min(b).min(c.min(d)).min(zero.load(so_far)).store(so_far);
                let so_far = &mut batch.scales.greatest[place..];
                a.max(b).max(c.max(d)).max(zero.load(so_far)).store(so_far);
            });
        }
        for (batch, first) in batches.iter_mut().zip((0..).step_by(BATCH)) {
            batch.scales.complete::<V, LOG>(self.rows - first);
            // Only four whole lines at a time take the fast path.
            batch.needs_care = self.lines <= 3 * COLUMNS
                || (0..BATCH).any(|row| batch.scales.get(row).needs_care(batch.least[row]));
        }
    }

    /// Sums one column after another, and joins them as soon as they make a subtree.
    #[inline(always)]
    fn weigh<V: Stored<F>>(&mut self, zero: V, batches: &mut [Batch<F>]) {
        if const { LOG } {
            batches.iter_mut().for_each(|batch| batch.ties = Default::default());
        }
        let columns = self.lines.min(COLUMNS);
        for column in 0..columns {
            // As in binary counting, a subtree waits for each set bit, and a carry joins two.
            let depth = column.count_ones() as usize;
            let joins = if column + 1 == columns { depth } else { column.trailing_ones() as usize };
            let mut first = column;
            while first < self.lines {
                let lines = (self.lines - first).div_ceil(COLUMNS).min(4);
                let is_last = first + GROUP >= self.lines;
                let top = if is_last { depth - joins } else { depth };
                // The lines of the next turn are too far off for the CPU to guess.
                let next = if is_last { column + 1 } else { first + GROUP };
                let ahead = next.wrapping_sub(first).wrapping_mul(self.stride);
                for_registers!(self, batches, |row, count, batch, place| {
                    let (scale, ties) = (batch.scales.load(zero, place), &mut batch.ties[place..]);
                    let mut weigher = Weigher::<V, LOG> { scale, ties: zero.load(ties) };
                    // SAFETY: the band has these rows and lines, and one part is in use at a time.
                    let mut part = |i| unsafe { self.part(first + i * COLUMNS, row, count) };
                    let four = if const { is_unrolled::<F, V>() } && lines == 4 && count == V::COUNT
                    {
                        each!(4, |i| part(i).prefetch(zero, ahead));
                        if batch.needs_care {
                            weigher.weigh_four::<F, true, O>(part)
                        } else {
                            weigher.weigh_four::<F, false, O>(part)
                        }
                    } else {
                        part(0).prefetch(zero, ahead);
                        weigher.weigh_few(lines, part)
                    };
                    if const { LOG } {
                        weigher.ties.store(ties);
                    }
                    let mut sum = DoubleWord { hi: four, lo: zero };
                    if first != column {
                        sum = load(zero, &batch.subtrees[depth], place).plus(four);
                    }
                    for left in batch.subtrees[top..depth].iter().rev() {
                        sum = load(zero, left, place).plus_double_word(sum);
                    }
                    sum.hi.store(&mut batch.subtrees[top].hi[place..]);
                    sum.lo.store(&mut batch.subtrees[top].lo[place..]);
                });
                first += GROUP;
            }
        }
        for Batch { subtrees: [DoubleWord { hi, lo }, ..], ties, totals, .. } in batches {
            for row in 0..BATCH {
                let sum = DoubleWord { hi: hi[row].into(), lo: lo[row].into() };
                totals.set(row, Total { sum, ties: (ties[row].pattern() as i32).into() });
            }
        }
    }

    #[inline(always)]
    fn finish<V: Stored<F>>(&mut self, zero: V, batches: &mut [Batch<F>]) {
        for (batch, first) in batches.iter_mut().zip((0..).step_by(BATCH)) {
            let rows = BATCH.min(self.rows - first);
            batch.constants =
                finish::constants::<F, V, LOG, O>(zero, &batch.scales, &batch.totals, rows);
            if const { O == 0 } {
                self.sums[first..][..rows].copy_from_slice(&batch.constants[0][..rows]);
            }
        }
        if const { O == 0 } {
            return;
        }
        for first in (0..self.lines).step_by(4) {
            for_registers!(self, batches, |row, count, batch, place| {
                let constants = each!(2, |i| zero.load(&batch.constants[i][place..]));
                each!(4, |i| if first + i < self.lines {
                    // SAFETY: the band has the row, only this part is in use, and this is the last pass.
                    let mut part =
                        unsafe { finish::operands::<F, LOG, O>(self.part(first + i, row, count)) };
                    let [x] = part.load_padded(zero, 0, [0.0]);
                    part.store_partial(0, [finish::result::<F, V, LOG>(x, constants)]);
                });
            });
        }
    }
}

#[inline(always)]
fn load<F: Float, V: Stored<F>>(
    lanes: V,
    from: &DoubleWord<[F; BATCH]>,
    at: usize,
) -> DoubleWord<V> {
    DoubleWord { hi: lanes.load(&from.hi[at..]), lo: lanes.load(&from.lo[at..]) }
}

/// Every pass over a band, or only one. As one job, they are compiled once.
struct Passes<'a, F, const LOG: bool, const O: usize>(
    Band<'a, F, LOG, O>,
    &'a mut [Batch<F>],
    Option<Pass>,
);

impl<F: Float, const LOG: bool, const O: usize> Job<F> for Passes<'_, F, LOG, O> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, single: Single) {
        let Self(mut band, batches, only) = self;
        let is_due = |pass| only.is_none_or(|only| only == pass);
        if is_due(Pass::Extremes) {
            band.find_scales(single, batches);
        }
        if is_due(Pass::Weights) {
            band.weigh(single, batches);
        }
        if is_due(Pass::Results) {
            band.finish(single, batches);
        }
    }
}
