//! The complex exponential.

use truexp_core::internal::complex::{Direction, Size, combine};
use truexp_core::internal::threads::share;
use truexp_kernels::arrays::with_buffers;
use truexp_kernels::environment::guarded;
use truexp_kernels::{Compiled, cexp, scalars};

use crate::element_wise::symbol;
use crate::pairs::write;

macro_rules! export {
    ($($float:ident)+) => {$(
        const _: () = {
            #[unsafe(export_name = symbol!(Exact cexp, $float))]
            unsafe extern "C" fn scalar(re: $float, im: $float, out_re: *mut $float, out_im: *mut $float) {
                let results = guarded(|_| {
                    let Direction { 0: sine, 1: cosine } = Direction::default();
                    let [sine, cosine] = scalars::both::<Direction, $float>(im)
                        .unwrap_or_else(|| [sine.call(im, im), cosine.call(im, im)]);
                    combine([re, im], Size::default().call(re, re), [cosine, sine])
                });
                // SAFETY: the header asks for null or a place to write.
                unsafe { write([out_re, out_im], results) }
            }

            #[unsafe(export_name = symbol!(Exact cexp, $float "_array"))]
            unsafe extern "C" fn array(z: *const [$float; 2], out: *mut [$float; 2], n: usize) {
                // SAFETY: the header asks for that many pairs.
                unsafe { with_buffers([z], out, n, |buffers| guarded(|_| share(buffers, &|part| cexp(part.reborrow())))) }
            }
        };
    )+};
}

export!(f32 f64);
