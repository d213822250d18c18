//! Lanes that failed the rounding test, put aside until the loop has a break.

use core::mem::MaybeUninit;

use super::buffers::Buffers;
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Stored, each};

/// The room for each input. A frame of over a page would have to be probed, which a short slice notices.
const BYTES: usize = 2048;
/// The most notes.
const NOTES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Saved([MaybeUninit<u8>; BYTES]);

/// Notes on some vectors. Where a note goes depends on no result, so a loop can make one for every
/// vector with no branch, and no load has to wait for it.
pub struct Failures<const I: usize> {
    /// Each vector's arguments, which its results may have replaced.
    arguments: [Saved; I],
    /// Each vector's place, and a bit for each lane that failed.
    notes: [MaybeUninit<(usize, u64)>; NOTES],
}

/// How far a [`Failures`] is filled. Apart from that, it can stay in registers.
#[derive(Clone, Copy)]
pub struct Cursor {
    len: usize,
    /// A bit for each note in which a lane failed, the last note's lowest.
    marked: u64,
    /// The elements that are saved with each note.
    stride: usize,
}

impl Cursor {
    /// No notes, of vectors with up to `stride` lanes.
    #[inline(always)]
    pub fn empty(stride: usize) -> Self {
        Self { len: 0, marked: 0, stride }
    }

    /// Whether another note fits.
    #[inline(always)]
    pub fn has_room<F>(self) -> bool {
        self.len < (BYTES / (self.stride * size_of::<F>())).min(NOTES)
    }
}

impl<const I: usize> Failures<I> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            arguments: [const { Saved([MaybeUninit::uninit(); BYTES]) }; I],
            notes: [MaybeUninit::uninit(); NOTES],
        }
    }

    /// Saves the arguments for the next note.
    #[inline(always)]
    pub fn save<F: Format, V: Stored<F>>(&mut self, cursor: Cursor, x: [V; I]) {
        assert!(cursor.has_room::<F>() && V::COUNT <= cursor.stride);
        let start = cursor.len * cursor.stride;
        // SAFETY: there is room.
        each!(I, |i| unsafe {
            x[i].write(self.arguments[i].0.as_mut_ptr().cast::<F>().add(start))
        });
    }

    /// Notes the lanes that failed, if any, of the vector at a place.
    ///
    /// # Safety
    ///
    /// [`Failures::save`] has just been given that vector's arguments, and this cursor.
    #[inline(always)]
    pub unsafe fn note(&mut self, cursor: &mut Cursor, at: usize, lanes: u64) {
        self.notes[cursor.len % NOTES].write((at, lanes));
        cursor.marked = cursor.marked << 1 | u64::from(lanes != 0);
        cursor.len += 1;
    }

    /// Writes the results of the accurate path for every lane that was noted.
    #[inline(always)]
    pub fn redo<F: Format, const O: usize>(
        &self,
        cursor: Cursor,
        kernel: impl Kernel<F, I, O>,
        buffers: Buffers<'_, F, I, O>,
    ) {
        if cursor.marked != 0 {
            self.redo_apart(cursor, kernel, buffers);
        }
    }

    /// Inlined, this would take registers from the vector loop.
    #[inline(never)]
    fn redo_apart<F: Format, const O: usize>(
        &self,
        Cursor { len, marked, stride }: Cursor,
        kernel: impl Kernel<F, I, O>,
        mut buffers: Buffers<'_, F, I, O>,
    ) {
        for index in set_bits(marked).map(|bit| len - 1 - bit) {
            // SAFETY: `note` wrote the first `len` notes.
            let (at, lanes) = unsafe { self.notes[index].assume_init() };
            for lane in set_bits(lanes) {
                let place = index * stride + lane;
                // SAFETY: `save` wrote that note's lanes.
                let x =
                    unsafe { each!(I, |i| *self.arguments[i].0.as_ptr().cast::<F>().add(place)) };
                if at + lane < buffers.len() {
                    buffers.set(at + lane, kernel.accurate_path(x));
                }
            }
        }
    }
}

/// The places of the ones in a word, from the lowest.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = word.lowest_one()?;
        word &= word - 1;
        Some(place as usize)
    })
}
