//! The complex exponential, on pairs of a real and an imaginary part.

use core::mem::MaybeUninit;
use core::slice;

use crate::backend::{Backend, Job};
use crate::float::Float;
use crate::format::Format;
use crate::kernel::Pair;
use crate::lanes::Stored;
use crate::math::cexp::{mend, products};
use crate::math::{exp, trig};
use crate::slice::{Buffers, map_here, threads};

/// The kernel of the result's size.
pub type Size = exp::Exact<exp::E>;
/// The kernel of its direction.
pub type Direction = Pair<trig::Exact<trig::Sine>, trig::Exact<trig::Cosine>>;

/// e^z for z = `[re, im]`. Each part is within 2 ulp, and overflows only if it is too large itself.
///
/// On the axes, the parts are those of [`exp`](crate::exp), [`cos`](crate::cos) and [`sin`](crate::sin).
/// Infinities and NaNs follow C's Annex G.
///
/// ```
/// assert_eq!(truexp::cexp([0.0, core::f64::consts::PI]), [-1.0, 1.2246467991473532e-16]);
/// assert_eq!(truexp::cexp([100.0_f32, 1e-10]), [f32::INFINITY, 2.6881172e33]);
/// ```
#[inline]
#[must_use]
pub fn cexp<F: Float>(z: [F; 2]) -> [F; 2] {
    let (sine, cosine) = crate::sin_cos(z[1]);
    combine(z, crate::exp(z[0]), [cosine, sine])
}

/// [`cexp`] of each element, written to `output`.
///
/// # Panics
///
/// If the lengths differ, before anything is written.
#[inline]
#[track_caller]
pub fn cexp_slice<F: Float>(z: &[[F; 2]], output: &mut [[F; 2]]) {
    map(Buffers::new(z, output));
}

/// Replaces each element of `z` with its [`cexp`].
#[inline]
pub fn cexp_in_place<F: Float>(z: &mut [[F; 2]]) {
    map(Buffers::in_place(z));
}

fn map<F: Float>(buffers: Buffers<'_, [F; 2]>) {
    let backend = Backend::active();
    let size = |x: &mut Buffers<'_, F>| map_here(backend, F::kernel(Size::default()), x);
    let direction =
        |x: &mut Buffers<'_, F, 1, 2>| map_here(backend, F::kernel(Direction::default()), x);
    // SAFETY: `map_here` writes every result.
    threads::share(buffers, &|part| unsafe {
        in_blocks(backend, size, direction, part.reborrow())
    });
}

/// The result at z, from the exponential of its real part, and the cosine and the sine of the other.
#[inline(always)]
pub fn combine<F: Format>(z: [F; 2], size: F, waves: [F; 2]) -> [F; 2] {
    let (products, doubtful) = products(size, waves);
    if doubtful { mend(z, waves, products) } else { products }
}

/// Elements that go through at a time, which leaves everything in the first cache.
const BLOCK: usize = 256;

/// [`cexp`] of each element, by the two kernels over slices.
///
/// # Safety
///
/// Those write every result.
pub unsafe fn in_blocks<F: Format>(
    backend: Backend,
    size: impl Fn(&mut Buffers<'_, F>) -> bool,
    direction: impl Fn(&mut Buffers<'_, F, 1, 2>) -> bool,
    mut rest: Buffers<'_, [F; 2]>,
) {
    #[repr(align(64))]
    struct Column<F>([MaybeUninit<F>; BLOCK]);

    let mut columns = [const { Column::<F>([const { MaybeUninit::uninit() }; BLOCK]) }; 5];
    let columns = columns.each_mut().map(|column| column.0.as_mut_ptr().cast::<F>());
    let [re, im, sizes, sines, cosines] = columns;
    while rest.len() > 0 {
        let mut part = rest.take(BLOCK);
        let len = part.len();
        // SAFETY: each column has room for `len` elements, which are written before they are read.
        let [re, im, sizes, sines, cosines] = unsafe {
            backend.run(Split(
                part.input(0),
                [re, im].map(|to| slice::from_raw_parts_mut(to.cast(), len)),
            ));
            size(&mut Buffers::from_raw([re], [sizes], len));
            direction(&mut Buffers::from_raw([im], [sines, cosines], len));
            columns.map(|column| slice::from_raw_parts(column, len))
        };
        if backend.run(Multiply(sizes, [cosines, sines], part.unwritten())) {
            for at in 0..len {
                part.set(at, [combine([re[at], im[at]], sizes[at], [cosines[at], sines[at]])]);
            }
        }
    }
}

/// Parts the real from the imaginary. As a job, this loop and the next are vectorised for the back end.
struct Split<'a, F>(&'a [[F; 2]], [&'a mut [MaybeUninit<F>]; 2]);

impl<F: Format> Job<F> for Split<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, _: Single) {
        let Self(z, [re, im]) = self;
        for ((z, re), im) in z.iter().zip(re).zip(im) {
            (*re, *im) = (MaybeUninit::new(z[0]), MaybeUninit::new(z[1]));
        }
    }
}

/// Writes the products, and returns whether any is doubtful.
struct Multiply<'a, F>(&'a [F], [&'a [F]; 2], &'a mut [MaybeUninit<[F; 2]>]);

impl<F: Format> Job<F> for Multiply<'_, F> {
    type Output = bool;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, _: Single) -> bool {
        let (Self(sizes, [cosines, sines], output), mut any) = (self, false);
        for (((&size, &cosine), &sine), output) in sizes.iter().zip(cosines).zip(sines).zip(output)
        {
            let (products, doubtful) = products(size, [cosine, sine]);
            output.write(products);
            any |= doubtful;
        }
        any
    }
}
