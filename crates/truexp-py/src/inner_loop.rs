//! The loop that NumPy calls with strided arrays.

use core::array::from_fn;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::slice;

use numpy::npyffi::npy_intp;
use truexp::internal::Buffers;
use truexp::internal::threads::{join, worth_splitting};
use truexp_kernels::environment::guarded;

use crate::computation::Computation;
use crate::exceptions::Due;
use crate::strided::Strided;

/// Elements that are gathered at a time, which leaves inputs and results in the first cache.
const GATHERED: usize = 512;
/// Elements that go through at a time when nothing needs gathering.
const DIRECT: usize = 8192;

/// Up to this many elements, checking each is quicker than the guard.
const FEW: usize = 8;

/// A loop as NumPy calls it. It has no use for its last argument, and so can serve in any ufunc.
pub type Loop = unsafe extern "C" fn(*mut *mut c_char, *mut npy_intp, *mut npy_intp, *mut c_void);

/// The [`Loop`] of a constant [`Computation`].
macro_rules! loop_of {
    ($computation:expr) => {{
        unsafe extern "C" fn run(
            operands: *mut *mut core::ffi::c_char,
            dimensions: *mut numpy::npyffi::npy_intp,
            strides: *mut numpy::npyffi::npy_intp,
            _: *mut core::ffi::c_void,
        ) {
            // SAFETY: the caller knows the computation's types.
            unsafe {
                $crate::inner_loop::inner_loop(
                    operands,
                    dimensions,
                    strides,
                    const { &$computation },
                )
            }
        }
        run as $crate::inner_loop::Loop
    }};
}
pub(crate) use loop_of;

/// # Safety
///
/// NumPy calls this, for `I` inputs and `O` outputs of type `T`.
#[inline(never)]
pub unsafe fn inner_loop<T: Copy, const I: usize, const O: usize>(
    operands: *mut *mut c_char,
    dimensions: *mut npy_intp,
    strides: *mut npy_intp,
    computation: &Computation<T, I, O>,
) {
    // SAFETY: the caller's promise.
    unsafe {
        let len = *dimensions as usize;
        let operand = |i: usize| Strided {
            start: (*operands.add(i)).cast::<T>(),
            stride: *strides.add(i),
            len,
        };
        let (x, y): ([_; I], [_; O]) = (from_fn(operand), from_fn(|i| operand(I + i)));
        if O == 1
            && (1..=FEW).contains(&len)
            && y[0].is_contiguous()
            && x.iter().all(|x| x.is_contiguous() && !x.overlaps(y[0]))
        {
            let mut buffers =
                Buffers::from_raw(x.map(|x| x.start.cast_const()), y.map(|y| y.start), len);
            if (computation.unguarded)(&mut buffers) {
                return;
            }
        }
        guarded(|_| shared(computation, x, y)).raise();
    }
}

/// [`each`], on several threads if that pays and no element depends on the order.
///
/// # Safety
///
/// As for that.
unsafe fn shared<T: Copy, const I: usize, const O: usize>(
    computation: &Computation<T, I, O>,
    x: [Strided<T>; I],
    y: [Strided<T>; O],
) -> Due {
    let len = y[0].len;
    let is_independent =
        |a: &Strided<T>, b: &Strided<T>| !a.overlaps(*b) || a.is_element_for_element(*b);
    if !worth_splitting(len)
        || !y.iter().all(|output| x.iter().chain(&y).all(|x| is_independent(x, output)))
    {
        // SAFETY: the caller's promise.
        return unsafe { each(computation, x, y) };
    }
    let part = |start, count| {
        let (x, y) = (x.map(|x| x.part(start, count)), y.map(|y| y.part(start, count)));
        // SAFETY: the caller's promise, and no other part writes what this one uses.
        move || unsafe { shared(computation, x, y) }
    };
    let half = (len / 2).next_multiple_of(GATHERED);
    let (front, back) = join(len, part(0, half), part(half, len));
    front.and(back)
}

/// # Safety
///
/// The operands have one length, and their elements are aligned. Where an output overlaps an input,
/// it is safe to go from the first element to the last, which is what NumPy ensures.
unsafe fn each<T: Copy, const I: usize, const O: usize>(
    computation: &Computation<T, I, O>,
    x: [Strided<T>; I],
    y: [Strided<T>; O],
) -> Due {
    // Two outputs could be one array, so only a single one is written directly.
    let writes_directly = O == 1 && y[0].is_contiguous();
    let reads_directly = x.map(|x| x.is_contiguous() && !(writes_directly && x.overlaps(y[0])));
    // In `reduce` and `accumulate`, each result is an argument of the next.
    let is_chain = I > 1 && x.iter().any(|x| x.overlaps(y[0]) && !x.is_element_for_element(y[0]));
    let is_direct = writes_directly && reads_directly == [true; I];
    let most = if is_chain {
        1
    } else if is_direct {
        DIRECT
    } else {
        GATHERED
    };

    #[repr(align(64))]
    struct Block<T>([MaybeUninit<T>; GATHERED]);
    let block = |_| Block::<T>([MaybeUninit::uninit(); GATHERED]);
    let (mut gathered, mut results): ([_; I], [_; O]) = (from_fn(block), from_fn(block));
    let gathered = gathered.each_mut().map(|block| block.0.as_mut_ptr().cast::<T>());
    let results = results.each_mut().map(|block| block.0.as_mut_ptr().cast::<T>());

    let mut due = Due::default();
    for start in (0..y[0].len).step_by(most) {
        let (x, y) = (x.map(|x| x.part(start, most)), y.map(|y| y.part(start, most)));
        let len = y[0].len;
        let to: [_; O] = from_fn(|i| if writes_directly { y[i].start } else { results[i] });
        // SAFETY: the caller's promise. Each of `from` and `to` has `len` elements, and no output
        // overlaps an input. The results are read after `run` has written them.
        unsafe {
            let from: [_; I] = from_fn(|i| {
                if reads_directly[i] { x[i].start.cast_const() } else { x[i].gather(gathered[i]) }
            });
            if (computation.run)(&mut Buffers::from_raw(from, to, len)) {
                let inputs = from.map(|from| slice::from_raw_parts(from, len));
                to.iter().for_each(|&to| {
                    (computation.note)(&mut due, inputs, slice::from_raw_parts(to, len))
                });
            }
            if !writes_directly {
                y.iter().zip(to).for_each(|(y, to)| y.scatter(to));
            }
        }
    }
    due
}
