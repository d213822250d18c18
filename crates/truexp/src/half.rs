//! The exp family for the `half` crate's `f16` and `bf16`, correctly rounded.
//!
//! ```
//! use half::f16;
//!
//! assert_eq!(truexp::half::exp(f16::ONE), f16::E);
//! ```

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use crate::arith::rounding::Rounding;
use crate::backend::{Backend, call};
use crate::kernel::{Kernel, by_integers};
use crate::slice::{Buffers, map_here};
use crate::{arity, functions};

/// `f16` or `bf16`.
pub trait Half: Convert {}

mod sealed {
    pub trait Convert: Copy + Default + Into<f32> {
        fn nearest(value: f32) -> Self;
        fn widen(from: &[Self], to: &mut [f32]);
        fn narrow(from: &[f32], to: &mut [Self]);
    }
}
use sealed::Convert;

macro_rules! halves {
    ($($half:ty),+) => {$(
        impl Half for $half {}

        impl Convert for $half {
            #[inline]
            fn nearest(value: f32) -> Self {
                Self::from_f32(value)
            }
            #[inline]
            fn widen(from: &[Self], to: &mut [f32]) {
                from.convert_to_f32_slice(to);
            }
            #[inline]
            fn narrow(from: &[f32], to: &mut [Self]) {
                to.convert_from_f32_slice(from);
            }
        }
    )+};
}

halves!(f16, bf16);

/// Whether an f32 result may lie midway between two 16-bit floats, where it would round twice.
/// The tests show that zero, infinity, NaN and the powers of two need no care.
#[inline(always)]
fn may_be_tie(y: f32) -> bool {
    (y.to_bits() & 0xfff == 0) & (y.to_bits() & 0x7f_ffff != 0) & !y.is_nan()
}

/// Of the two f32 around the result, the odd one, which rounds again as the result does.
#[cold]
fn to_odd<K: Kernel<f32, I>, const I: usize>(_: K, x: [f32; I]) -> f32 {
    let [down, up] = [Rounding::Down, Rounding::Up].map(|rounding| {
        by_integers::<K::Function, f32, I>(x, rounding).expect("it has every direction")
    });
    if down.to_bits() & 1 == 1 { down } else { up }
}

/// An f32 that rounds to the result in either 16-bit type.
#[doc(hidden)]
#[inline]
pub fn unrounded<const I: usize>(kernel: impl Kernel<f32, I>, x: [f32; I]) -> f32 {
    let y = call(kernel, x);
    if may_be_tie(y) { to_odd(kernel, x) } else { y }
}

#[inline]
fn one<H: Half, const I: usize>(kernel: impl Kernel<f32, I>, x: [H; I]) -> H {
    H::nearest(unrounded(kernel, x.map(H::into)))
}

/// An exact kernel over 16-bit floats. `on_singles` runs it over f32.
#[doc(hidden)]
pub fn each<H: Half, const I: usize>(
    kernel: impl Kernel<f32, I>,
    on_singles: impl Fn(&mut Buffers<'_, f32, I>),
    mut rest: Buffers<'_, H, I>,
) {
    const BLOCK: usize = 256;
    // Clearing the blocks would take longer than a few calls.
    if rest.len() <= 4 {
        return (0..rest.len()).for_each(|at| rest.set(at, [one(kernel, rest.get(at))]));
    }
    let (mut x, mut y) = ([[0.0; BLOCK]; I], [0.0; BLOCK]);
    while rest.len() > 0 {
        let mut part = rest.take(BLOCK);
        let len = part.len();
        for (i, x) in x.iter_mut().enumerate() {
            H::widen(part.input(i), &mut x[..len]);
        }
        let y = &mut y[..len];
        on_singles(&mut Buffers::several(x.each_ref().map(|x| &x[..len]), [y]));
        if y.iter().fold(false, |any, &y| any | may_be_tie(y)) {
            for (at, y) in y.iter_mut().enumerate().filter(|(_, y)| may_be_tie(**y)) {
                *y = to_odd(kernel, x.each_ref().map(|x| x[at]));
            }
        }
        H::narrow(y, part.filled(H::default()));
    }
}

#[inline]
fn map<H: Half, const I: usize>(kernel: impl Kernel<f32, I>, buffers: Buffers<'_, H, I>) {
    each(kernel, |singles| _ = map_here(Backend::active(), kernel, singles), buffers);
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
