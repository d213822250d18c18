//! `exp` of NumPy's complex types.

use core::slice;

use num_complex::Complex;
use truexp::internal::complex::{Direction, Size};
use truexp::internal::{Buffers, Exception, Job, Stored};
use truexp::{Backend, Float};
use truexp_kernels::{Compiled, cexp};

use crate::computation::Computation;
use crate::exceptions::Due;

pub const fn exp<F: Float>() -> Computation<Complex<F>, 1, 1>
where
    Size: Compiled<F>,
    Direction: Compiled<F, 1, 2>,
{
    Computation {
        unguarded: |_| false,
        run: |buffers| {
            let (([z], [y]), len) = (buffers.pointers(), buffers.len());
            // SAFETY: these are the same buffers, since a complex number is its two parts, and `cexp`
            // writes every result.
            unsafe {
                cexp::<F>(Buffers::from_raw([z.cast()], [y.cast()], len));
                Backend::active().run(AnyAbnormal(slice::from_raw_parts(y.cast::<F>(), 2 * len)))
            }
        },
        note: |due: &mut Due, [z], y| {
            for (z, y) in z.iter().zip(y) {
                let of_imaginary =
                    exception(z, y.im).filter(|_| y.im.size_bits() != z.im.size_bits());
                exception(z, y.re).into_iter().chain(of_imaginary).for_each(|each| due.add(each));
            }
        },
    }
}

/// What is due for one part of the result at z.
fn exception<F: Float>(z: &Complex<F>, part: F) -> Option<Exception> {
    let (greatest, size) = (z.re.size_bits().max(z.im.size_bits()), part.size_bits());
    if greatest >= F::INFINITE {
        (greatest == F::INFINITE && size > F::INFINITE).then_some(Exception::Invalid)
    } else if size == F::INFINITE {
        Some(Exception::Overflow)
    } else {
        (size < F::LEAST_NORMAL).then_some(Exception::Underflow)
    }
}

/// Whether any float is not a normal number. As a job, it is vectorised for the back end.
struct AnyAbnormal<'a, F>(&'a [F]);

impl<F: Float> Job<F> for AnyAbnormal<'_, F> {
    type Output = bool;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, _: Single) -> bool {
        self.0
            .iter()
            .fold(false, |any, x| any | !(F::LEAST_NORMAL..F::INFINITE).contains(&x.size_bits()))
    }
}
