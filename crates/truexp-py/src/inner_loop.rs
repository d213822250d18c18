//! The loop that NumPy calls with strided arrays.

use core::array::from_fn;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::slice;

use numpy::npyffi::npy_intp;
use truexp_ffi::arrays::overlap;
use truexp_ffi::environment::guarded;

use crate::exceptions::{Due, Item};

/// Elements that are gathered at a time, which leaves inputs and results in the first cache.
const GATHERED: usize = 512;
/// Elements that go through at a time when nothing needs gathering.
const DIRECT: usize = 8192;

/// Up to this many elements, checking each is quicker than the guard.
const FEW: usize = 8;

/// Writes the results and returns true, if no input needs the guard or has an exception due.
pub type Unguarded<T> = fn(&[T], &mut [T]) -> bool;

/// A function with `O` results, for one type.
pub struct Computation<T, const O: usize> {
    /// Writes the results, and returns whether an exception may be due.
    pub run: fn(&[T], [&mut [T]; O]) -> bool,
    /// A quicker way for a few elements.
    pub unguarded: Option<Unguarded<T>>,
    /// See [`Due::note`].
    pub exact_at_integers: bool,
}

/// An operand: where its next element is, and the bytes from each to the one after.
#[derive(Clone, Copy)]
struct Strided<T>(*mut T, isize);

impl<T> Strided<T> {
    #[inline(always)]
    fn at(self, index: usize) -> *mut T {
        self.0.wrapping_byte_offset(index as isize * self.1)
    }

    #[inline(always)]
    fn is_contiguous(&self) -> bool {
        self.1 == size_of::<T>() as isize
    }
}

/// # Safety
///
/// NumPy calls this, for one input and `O` outputs of type `T`, with a [`Computation`] as `data`.
pub unsafe extern "C" fn inner_loop<T: Item, const O: usize>(
    operands: *mut *mut c_char,
    dimensions: *mut npy_intp,
    strides: *mut npy_intp,
    data: *mut c_void,
) {
    // SAFETY: the caller's promise.
    unsafe {
        let operand = |i: usize| Strided((*operands.add(i)).cast(), *strides.add(i));
        let (x, y): (_, [_; O]) = (operand(0), from_fn(|i| operand(i + 1)));
        let computation = &*data.cast::<Computation<T, O>>();
        let count = *dimensions as usize;
        let is_plain = count == 1 || x.is_contiguous() && y[0].is_contiguous();
        if let Some(unguarded) = computation.unguarded
            && (1..=FEW).contains(&count)
            && is_plain
            && !overlap(x.0, count, y[0].0, count)
            && unguarded(
                slice::from_raw_parts(x.0, count),
                slice::from_raw_parts_mut(y[0].0, count),
            )
        {
            return;
        }
        guarded(|_| each(computation, x, y, count)).raise();
    }
}

/// # Safety
///
/// Each operand has `count` aligned elements. Where an output overlaps the input, it is safe to go
/// from the first element to the last, which is what NumPy ensures.
unsafe fn each<T: Item, const O: usize>(
    computation: &Computation<T, O>,
    x: Strided<T>,
    y: [Strided<T>; O],
    count: usize,
) -> Due {
    // Two outputs could be one array, so only a single one is written directly.
    let writes_directly = O == 1 && y[0].is_contiguous();
    let reads_directly =
        x.is_contiguous() && !(writes_directly && overlap(x.0, count, y[0].0, count));
    let most = if reads_directly && writes_directly { DIRECT } else { GATHERED };

    #[repr(align(64))]
    struct Block<T>([MaybeUninit<T>; GATHERED]);
    let block = || Block::<T>([MaybeUninit::uninit(); GATHERED]);
    let (mut gathered, mut results): (_, [_; O]) = (block(), from_fn(|_| block()));
    let gathered = gathered.0.as_mut_ptr().cast::<T>();
    let results = results.each_mut().map(|block| block.0.as_mut_ptr().cast::<T>());

    let mut due = Due::default();
    for start in (0..count).step_by(most) {
        let len = most.min(count - start);
        let from = if reads_directly { x.at(start) } else { gathered };
        let to: [_; O] = from_fn(|i| if writes_directly { y[i].at(start) } else { results[i] });
        // SAFETY: the caller's promise. `from` and each of `to` have `len` elements, and are apart.
        // `run` writes every result, and reads none that it has not written.
        unsafe {
            if !reads_directly {
                gather(Strided(x.at(start), x.1), gathered, len);
            }
            let input = slice::from_raw_parts(from, len);
            if (computation.run)(input, to.map(|to| slice::from_raw_parts_mut(to, len))) {
                for to in to {
                    due.note(input, slice::from_raw_parts(to, len), computation.exact_at_integers);
                }
            }
            if !writes_directly {
                for (y, to) in y.iter().zip(to) {
                    (0..len).for_each(|i| y.at(start + i).write(to.add(i).read()));
                }
            }
        }
    }
    due
}

/// # Safety
///
/// Both have `len` elements, and are apart.
#[inline(always)]
unsafe fn gather<T: Item>(from: Strided<T>, to: *mut T, len: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        // With a stride that it knows, the compiler moves whole registers.
        match (from.1 % size_of::<T>() as isize, from.1 / size_of::<T>() as isize) {
            (0, 1) => to.copy_from_nonoverlapping(from.0, len),
            (0, 2) => (0..len).for_each(|i| to.add(i).write(from.0.add(2 * i).read())),
            (0, -1) => (0..len).for_each(|i| to.add(i).write(from.0.sub(i).read())),
            _ => (0..len).for_each(|i| to.add(i).write(from.at(i).read())),
        }
    }
}
