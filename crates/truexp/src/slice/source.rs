//! What a slice call works on: whole slices, or for two arguments a slice and one number.

use core::mem::MaybeUninit;

use super::buffers::Buffers;
use super::threads;
use crate::format::Format;

/// An argument of a slice call with two: a slice, or one number for every element.
///
/// ```
/// let mut y = [0.0_f64; 3];
/// truexp::pow_slice(&[1.0, 4.0, 9.0], 1.5, &mut y);
/// assert_eq!(y, [1.0, 8.0, 27.0]);
/// truexp::pow_slice(10.0, &[-1.0, 0.0, 2.0], &mut y);
/// assert_eq!(y, [0.1, 1.0, 100.0]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a borrowed slice of `{F}` nor one `{F}`",
    note = "pass `&x` for an array or a `Vec`, and write a whole number as `2.0`"
)]
pub trait Elements<F> {
    /// The slice, or else the number.
    #[doc(hidden)]
    fn elements(&self) -> Result<&[F], F>;
}

impl<F, T: AsRef<[F]> + ?Sized> Elements<F> for &T {
    #[inline(always)]
    fn elements(&self) -> Result<&[F], F> {
        Ok(T::as_ref(self))
    }
}

macro_rules! numbers {
    ($($float:ty),+) => {$(
        impl Elements<$float> for $float {
            #[inline(always)]
            fn elements(&self) -> Result<&[Self], Self> {
                Err(*self)
            }
        }
    )+};
}

numbers!(f32, f64);

/// The elements of a call.
pub trait Source<F, const I: usize, const O: usize> {
    /// Does element-wise work on parts of them, which together are all.
    fn share(self, work: &(impl Fn(&mut Buffers<'_, F, I, O>) + Sync));
}

impl<F: Format, const I: usize, const O: usize> Source<F, I, O> for Buffers<'_, F, I, O> {
    #[inline(always)]
    fn share(self, work: &(impl Fn(&mut Buffers<'_, F, I, O>) + Sync)) {
        threads::share(self, work);
    }
}

/// The elements of a call with two arguments.
pub enum Pairs<'a, F> {
    /// Each is a slice.
    Slices(Buffers<'a, F, 2>),
    /// The argument at that place is that number.
    Repeating(usize, F, Buffers<'a, F>),
}

impl<'a, F: Format> Pairs<'a, F> {
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn new(x: &'a impl Elements<F>, y: &'a impl Elements<F>, output: &'a mut [F]) -> Self {
        match (x.elements(), y.elements()) {
            (Ok(x), Ok(y)) => Self::Slices(Buffers::several([x, y], [output])),
            (Ok(x), Err(y)) => Self::Repeating(1, y, Buffers::new(x, output)),
            (Err(x), Ok(y)) => Self::Repeating(0, x, Buffers::new(y, output)),
            (Err(x), Err(_)) => {
                output.fill(x);
                Self::updating(output, y)
            }
        }
    }

    /// x is also the output.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn updating(x: &'a mut [F], y: &'a impl Elements<F>) -> Self {
        match y.elements() {
            Ok(y) => Self::Slices(Buffers::updating(x, &[y])),
            Err(y) => Self::Repeating(1, y, Buffers::in_place(x)),
        }
    }
}

impl<F: Format> Source<F, 2, 1> for Pairs<'_, F> {
    #[inline]
    fn share(self, work: &(impl Fn(&mut Buffers<'_, F, 2>) + Sync)) {
        match self {
            Self::Slices(buffers) => buffers.share(work),
            Self::Repeating(place, number, buffers) => {
                buffers.share(&|part| repeating(place, number, part.reborrow(), work));
            }
        }
    }
}

/// Does work on two inputs, of which the one at `place` is a short run of `number`, over and over.
#[inline]
pub fn repeating<F: Copy>(
    place: usize,
    number: F,
    mut rest: Buffers<'_, F>,
    work: impl Fn(&mut Buffers<'_, F, 2>),
) {
    const RUN: usize = 512;
    let mut run = [MaybeUninit::uninit(); RUN];
    run[..rest.len().min(RUN)].fill(MaybeUninit::new(number));
    while rest.len() > 0 {
        let mut part = rest.take(RUN);
        let ([input], outputs) = part.pointers();
        let mut inputs = [input; 2];
        inputs[place] = run.as_ptr().cast();
        // SAFETY: these are the pointers of `part`, and as many numbers.
        work(&mut unsafe { Buffers::from_raw(inputs, outputs, part.len()) });
    }
}
