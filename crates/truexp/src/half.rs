//! The exp family for the `half` crate's `f16` and `bf16`, correctly rounded.
//!
//! ```
//! use half::f16;
//!
//! assert_eq!(truexp::half::exp(f16::ONE), f16::E);
//! ```

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use crate::backend::call;
use crate::fixed::Rounding;
use crate::kernel::{Kernel, by_integers};
use crate::slice::{Buffers, map};
use crate::{Backend, family, functions};

/// `f16` or `bf16`.
pub trait Half: Convert {}

mod sealed {
    pub trait Convert: Copy + Into<f32> {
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
fn to_odd<K: Kernel<f32>>(x: f32) -> f32 {
    let [down, up] = [Rounding::Down, Rounding::Up].map(|rounding| {
        by_integers::<K, _>(x, rounding).expect("the exp family has every direction")
    });
    if down.to_bits() & 1 == 1 { down } else { up }
}

#[inline]
fn one<K: Kernel<f32>, H: Half>(x: H) -> H {
    let y = call::<K, _>(x.into());
    H::nearest(if may_be_tie(y) { to_odd::<K>(x.into()) } else { y })
}

fn each<K: Kernel<f32>, H: Half>(mut rest: Buffers<'_, H>) {
    const BLOCK: usize = 256;
    // Clearing the blocks would take longer than a few calls.
    if rest.len() <= 4 {
        return (0..rest.len()).for_each(|i| rest.output(0)[i] = one::<K, H>(rest.input(0)[i]));
    }
    let (mut x, mut y) = ([0.0; BLOCK], [0.0; BLOCK]);
    while rest.len() > 0 {
        let mut part = rest.take(BLOCK);
        let (x, y) = (&mut x[..part.len()], &mut y[..part.len()]);
        H::widen(part.input(0), x);
        map::<K, _>(Backend::active(), Buffers::new(x, y));
        if y.iter().fold(false, |any, &y| any | may_be_tie(y)) {
            for (&x, y) in x.iter().zip(&mut *y).filter(|(_, y)| may_be_tie(**y)) {
                *y = to_odd::<K>(x);
            }
        }
        H::narrow(y, part.output(0));
    }
}

macro_rules! half_forms {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        #[doc = crate::list::sentence!(Exact, $formula)]
        #[inline]
        #[must_use]
        pub fn $name<H: Half>(x: H) -> H {
            one::<functions::$name::Exact, H>(x)
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element of `input`, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[track_caller]
        pub fn $slice<H: Half>(input: &[H], output: &mut [H]) {
            each::<functions::$name::Exact, H>(Buffers::new(input, output));
        }

        #[doc = concat!("Replaces each element with its [`", stringify!($name), "`].")]
        pub fn $in_place<H: Half>(values: &mut [H]) {
            each::<functions::$name::Exact, H>(Buffers::in_place(values));
        }
    };
}

family!(exp, half_forms!);
