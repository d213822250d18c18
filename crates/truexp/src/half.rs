//! The exact tier for the `half` crate's `f16` and `bf16`, correctly rounded.
//!
//! ```
//! use half::f16;
//!
//! assert_eq!(truexp::half::exp(f16::ONE), f16::E);
//! ```

mod convert;

use core::mem::MaybeUninit;
use core::slice;

use convert::{BLOCK, Convert, Narrow, Widen, tie_lanes};

use crate::arith::rounding::Rounding;
use crate::backend::{Backend, call};
use crate::kernel::{Kernel, by_integers};
use crate::lanes::Scalar;
use crate::slice::{Buffers, map_here, set_bits};
use crate::{arity, functions};

/// `f16` or `bf16`.
pub trait Half: Convert {}

impl Half for half::f16 {}
impl Half for half::bf16 {}

/// An f32 that rounds as the result does, where `tie`, which is next to that, lies midway between two of `H`.
/// Rounded against the way that the tie goes, the result leaves it just if it lies on the other side.
#[cold]
fn break_tie<H: Half, K: Kernel<f32, I>, const I: usize>(_: K, x: [f32; I], tie: f32) -> f32 {
    let rounding = if H::nearest(tie).into() > tie { Rounding::Down } else { Rounding::Up };
    by_integers::<K::Function, f32, I>(x, rounding).expect("it has every direction")
}

/// An f32 that rounds to the result in `H`.
#[doc(hidden)]
#[inline]
pub fn unrounded<H: Half, const I: usize>(kernel: impl Kernel<f32, I>, x: [f32; I]) -> f32 {
    let y = call(kernel, x);
    if tie_lanes::<H, _>(Scalar::<f32>::new(y)) == 0 {
        y
    } else {
        break_tie::<H, _, I>(kernel, x, y)
    }
}

#[inline]
fn one<H: Half, const I: usize>(kernel: impl Kernel<f32, I>, x: [H; I]) -> H {
    H::nearest(unrounded::<H, I>(kernel, x.map(H::into)))
}

/// An exact kernel over 16-bit floats. `on_singles` may round each f32 result up or down, since no
/// tie lies between either and the true one.
///
/// # Safety
///
/// `on_singles` writes every result.
#[doc(hidden)]
pub unsafe fn each<H: Half, const I: usize>(
    kernel: impl Kernel<f32, I>,
    on_singles: impl Fn(&mut Buffers<'_, f32, I>),
    mut rest: Buffers<'_, H, I>,
) {
    #[repr(align(64))]
    struct Singles {
        _room: [f32; BLOCK],
    }

    // Three jobs would take longer than a few calls.
    if rest.len() <= 4 {
        return (0..rest.len()).for_each(|at| rest.set(at, [one(kernel, rest.get(at))]));
    }
    let (mut x, mut y) =
        ([const { MaybeUninit::<Singles>::uninit() }; I], MaybeUninit::<Singles>::uninit());
    let (x, y) = (x.each_mut().map(|x| x.as_mut_ptr().cast::<f32>()), y.as_mut_ptr().cast::<f32>());
    let backend = Backend::active();
    while rest.len() > 0 {
        let mut part = rest.take(BLOCK);
        let len = part.len();
        // SAFETY: each block has room for `len` elements, which are written before they are read.
        let (singles, results) = unsafe {
            for (i, &x) in x.iter().enumerate() {
                backend.run(Widen(part.input(i), slice::from_raw_parts_mut(x.cast(), len)));
            }
            let mut singles = Buffers::from_raw(x.map(<*mut f32>::cast_const), [y], len);
            on_singles(&mut singles);
            (singles, slice::from_raw_parts(y, len))
        };
        let mut ties = [0; BLOCK / 64];
        if !backend.run(Narrow(results, part.unwritten(), &mut ties)) {
            continue;
        }
        for (word, bits) in ties.into_iter().enumerate() {
            for at in set_bits(bits).map(|bit| 64 * word + bit) {
                let y = break_tie::<H, _, I>(kernel, singles.get(at), results[at]);
                part.set(at, [H::nearest(y)]);
            }
        }
    }
}

#[inline]
fn map<H: Half, const I: usize>(kernel: impl Kernel<f32, I>, buffers: Buffers<'_, H, I>) {
    // SAFETY: `map_here` writes every result.
    unsafe { each(kernel, |singles| _ = map_here(Backend::active(), kernel, singles), buffers) };
}

macro_rules! half_forms {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident $($rest:ident)*) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        #[inline]
        #[must_use]
        pub fn $name<H: Half>($x: H $(, $rest: H)*) -> H {
            one(<$kernel>::default(), [$x $(, $rest)*])
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[track_caller]
        pub fn $slice<H: Half>($x: &[H], $($rest: &[H],)* output: &mut [H]) {
            map(<$kernel>::default(), Buffers::several([$x $(, $rest)*], [output]));
        }

        #[doc = concat!("Replaces each element of `x` with its [`", stringify!($name), "`].")]
        #[track_caller]
        pub fn $in_place<H: Half>($x: &mut [H] $(, $rest: &[H])*) {
            map(<$kernel>::default(), Buffers::<H, { arity!($x $($rest)*) }>::updating($x, &[$($rest),*]));
        }
    };
}

functions!(Exact, Half, half_forms!);
