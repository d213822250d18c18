//! Runs a planned tape over slices, a tile at a time, so that its values stay in the first cache.

use core::mem::MaybeUninit;

use super::frame::Frame;
use super::pass::Tile;
use super::tape::{MOST_OPERATIONS, Place, Tape};
use crate::arith::double_word::DoubleWord;
use crate::arith::sum::{COLUMNS, Columns, LEAF, split_point};
use crate::backend::{Backend, Job};
use crate::format::Format;
use crate::lanes::Stored;
use crate::slice::{Buffers, threads};

/// A tile holds whole rows of a sum's columns.
const LEAST_TILE_BYTES: usize = COLUMNS * size_of::<f64>();
const MOST_TILE_BYTES: usize = 8192;
/// What all slots together should take of the cache.
const CACHED_BYTES: usize = 16384;

/// Every operation's result could need a slot, and a sum needs one more.
#[repr(align(64))]
struct Scratch(#[allow(dead_code)] [MaybeUninit<u8>; (MOST_OPERATIONS + 1) * LEAST_TILE_BYTES]);

/// A planned tape, and the slots that it needs.
#[derive(Clone, Copy)]
pub struct Program<'a, F> {
    pub tape: &'a Tape<F>,
    pub slots: usize,
}

impl<F: Format> Program<'_, F> {
    /// Computes the outputs. The buffers are those that the tape was recorded and planned for.
    pub fn map<const I: usize, const O: usize>(self, buffers: Buffers<'_, F, I, O>) {
        threads::share(buffers, &|part| {
            let (inputs, outputs) = part.pointers();
            // SAFETY: those are the pointers of buffers of that length.
            unsafe { self.run(&inputs, &outputs, part.len(), &mut |_| {}) }
        });
    }

    /// Adds up the one output, which is not stored.
    pub fn sum<const I: usize>(self, mut back: Buffers<'_, F, I, 0>) -> DoubleWord<f64> {
        let len = back.len();
        if len > LEAF {
            let front = back.take(split_point(len));
            let (front, back) = threads::join(len, || self.sum(front), || self.sum(back));
            return front.plus_double_word(back);
        }
        let (backend, mut columns) = (Backend::active(), Columns::default());
        let mut add = |tile: &[F]| backend.run(Accumulate(&mut columns, tile));
        // SAFETY: those are the pointers of buffers of that length.
        unsafe { self.run(&back.pointers().0, &[], len, &mut add) };
        backend.run(AddUp(&mut columns))
    }

    /// With no outputs, `consume` is shown each tile of what would be the first.
    ///
    /// # Safety
    ///
    /// The pointers and the length would make [`Buffers`].
    #[inline(never)]
    unsafe fn run(
        self,
        inputs: &[*const F],
        outputs: &[*mut F],
        len: usize,
        consume: &mut dyn FnMut(&[F]),
    ) {
        let slots = self.slots + usize::from(outputs.is_empty());
        let bytes =
            (CACHED_BYTES / slots.next_power_of_two()).clamp(LEAST_TILE_BYTES, MOST_TILE_BYTES);
        let is_one_pass = slots == 0 && outputs.len() == 1;
        let tile_len = if is_one_pass { len.max(1) } else { bytes / size_of::<F>() };
        let mut scratch = MaybeUninit::<Scratch>::uninit();
        let (scratch, backend) = (scratch.as_mut_ptr().cast::<F>(), Backend::active());
        let slot = |index: usize| scratch.wrapping_add(index * tile_len);
        for start in (0..len).step_by(tile_len) {
            let locate = |place: Place| match place {
                Place::Input(index) => inputs[usize::from(index)].wrapping_add(start).cast_mut(),
                Place::Number(index) => {
                    self.tape.first_number().wrapping_add(index.into()).cast_mut()
                }
                Place::Output(_) if outputs.is_empty() => slot(self.slots),
                Place::Output(index) => outputs[usize::from(index)].wrapping_add(start),
                Place::Slot(index) => slot(index.into()),
                Place::Result(_) => unreachable!("the tape is planned"),
            };
            let len = tile_len.min(len - start);
            for instruction in self.tape.instructions() {
                let (Some(pass), [a, b, c]) = (instruction.pass, instruction.operands) else {
                    continue;
                };
                let bit = |place| u8::from(matches!(place, Place::Number(_)));
                let Frame { factor, has_y, scale, offset } = instruction.frame;
                let number = |index: Option<u16>| index.map(|index| self.tape.number(index));
                let tile = Tile {
                    backend,
                    operands: [locate(a), locate(b), locate(c)],
                    numbers: bit(a) | bit(b) << 1 | bit(c) << 2,
                    frame: Frame {
                        factor: number(factor),
                        has_y,
                        scale: number(scale),
                        offset: number(offset),
                    },
                    results: locate(instruction.result),
                    len,
                };
                // SAFETY: the tape gives each pass the operands that it takes, after they are written.
                unsafe { pass(&tile) };
            }
            if outputs.is_empty() {
                // SAFETY: an instruction wrote the output.
                consume(unsafe { core::slice::from_raw_parts(slot(self.slots), len) });
            }
        }
    }
}

/// Adds a tile to the columns of a sum.
struct Accumulate<'a, F>(&'a mut Columns<F>, &'a [F]);

impl<F: Format> Job<F> for Accumulate<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, lanes: Single) {
        let Self(columns, tile) = self;
        for column in (0..COLUMNS).step_by(Single::COUNT) {
            let mut sum = columns.get(lanes, column);
            let (rows, last) = tile.as_chunks::<COLUMNS>();
            for row in rows {
                sum = sum.plus(lanes.load(&row[column..]));
            }
            if column < last.len() {
                sum = sum.plus(lanes.load_partial(&last[column..]));
            }
            columns.set(column, sum);
        }
    }
}

struct AddUp<'a, F>(&'a mut Columns<F>);

impl<F: Format> Job<F> for AddUp<'_, F> {
    type Output = DoubleWord<f64>;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, lanes: Single) -> Self::Output {
        self.0.add_up(lanes, 1);
        self.0.total(0)
    }
}
