//! Each function of the list: on one number, on an array, in a vectorised loop, and in each direction.

use core::ffi::c_int;

use truexp_core::internal::threads::share;
use truexp_core::internal::{Buffers, Rounding, repeating};
use truexp_core::{Backend, kernels};
use truexp_kernels::arrays::with_buffers;
use truexp_kernels::environment::guarded;
use truexp_kernels::{Compiled, call_in_direction, map_in_direction, scalars};

/// A function's name in a tier, for a type.
macro_rules! symbol {
    (Fast $($rest:tt)+) => { symbol!(@ "fast_", $($rest)+) };
    (Approx $($rest:tt)+) => { symbol!(@ "approx_", $($rest)+) };
    (@ $prefix:literal, $name:ident $($infix:literal)?, $float:ident $($suffix:literal)?) => {
        concat!("truexp_", $prefix, stringify!($name), $($infix,)? "_", stringify!($float) $(, $suffix)?)
    };
    ($tier:ident $($rest:tt)+) => { symbol!(@ "", $($rest)+) };
}
pub(crate) use symbol;

/// The forms of a function of two arguments in which one is a number.
macro_rules! export_repeating {
    (1 $($rest:tt)+) => {};
    (2 $tier:ident $float:ident $name:ident $kernel:ty) => {
        /// # Safety
        ///
        /// Each pointer is null or points to `n` elements.
        unsafe fn beside(
            place: usize,
            number: $float,
            input: *const $float,
            out: *mut $float,
            n: usize,
        ) {
            let work = |part: &mut Buffers<'_, $float, 2>| {
                _ = <$kernel>::default().map(Backend::active(), part)
            };
            // SAFETY: the caller's promise.
            unsafe {
                with_buffers([input], out, n, |buffers| {
                    guarded(|_| {
                        share(buffers, &|part| repeating(place, number, part.reborrow(), work))
                    })
                })
            }
        }

        #[unsafe(export_name = symbol!($tier $name, $float "_array_scalar"))]
        unsafe extern "C" fn array_scalar(x: *const $float, y: $float, out: *mut $float, n: usize) {
            // SAFETY: the header asks for that many elements.
            unsafe { beside(1, y, x, out, n) }
        }

        #[unsafe(export_name = symbol!($tier $name, $float "_scalar_array"))]
        unsafe extern "C" fn scalar_array(x: $float, y: *const $float, out: *mut $float, n: usize) {
            // SAFETY: the header asks for that many elements.
            unsafe { beside(0, x, y, out, n) }
        }
    };
}

macro_rules! export {
    ($tier:ident $float:ident $name:ident $arity:tt ($($x:ident)+) $entry:expr, $kernel:ty) => {
        const _: () = {
            #[unsafe(export_name = symbol!($tier $name, $float))]
            extern "C" fn scalar($($x: $float),+) -> $float {
                scalars::call::<$kernel, $float, $arity>([$($x),+])
            }

            #[inline(never)]
            fn each(buffers: &mut Buffers<'_, $float, $arity>) {
                guarded(|_| <$kernel>::default().map_shared(buffers.reborrow()));
            }

            #[unsafe(export_name = symbol!($tier $name, $float "_array"))]
            unsafe extern "C" fn array($($x: *const $float,)+ out: *mut $float, n: usize) {
                // SAFETY: the header asks for that many elements.
                unsafe { with_buffers([$($x),+], out, n, |mut buffers| each(&mut buffers)) }
            }

            export_repeating!($arity $tier $float $name $kernel);

            #[cfg(target_arch = "x86_64")]
            const _: () = {
                struct This;

                impl truexp_kernels::vector_abi::Variant<$arity> for This {
                    type Float = $float;
                    type Kernel = $kernel;

                    fn guarded(buffers: &mut Buffers<'_, $float, $arity>) {
                        each(buffers);
                    }
                }

                truexp_kernels::export_vector_variants!(symbol!($tier $name, $float), This, $float, ($($x)+));
            };
        };
    };
}

/// The direction that a `truexp_rounding` names.
fn direction(code: c_int) -> Option<Rounding> {
    let all = [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero];
    all.get(usize::try_from(code).ok()?).copied()
}

macro_rules! export_directed {
    ($tier:ident $float:ident $name:ident $arity:literal ($($x:ident)+) $entry:expr, $kernel:ty) => {
        const _: () = {
            #[unsafe(export_name = symbol!($tier $name "_directed", $float))]
            extern "C" fn scalar($($x: $float,)+ rounding: c_int) -> $float {
                let (x, Some(rounding)) = ([$($x),+], direction(rounding)) else { return $float::NAN };
                let work = move |_| call_in_direction(<$kernel>::default(), x, rounding);
                if scalars::needs_no_guard::<$kernel, _, _, 1>(x) { work(rounding) } else { guarded(work) }
            }

            #[unsafe(export_name = symbol!($tier $name "_directed", $float "_array"))]
            unsafe extern "C" fn array($($x: *const $float,)+ out: *mut $float, n: usize, rounding: c_int) {
                let work = |mut buffers: Buffers<'_, $float, $arity>| match direction(rounding) {
                    Some(rounding) => guarded(|_| map_in_direction(<$kernel>::default(), &mut buffers, rounding)),
                    None => (0..n).for_each(|at| buffers.set(at, [$float::NAN])),
                };
                // SAFETY: the header asks for that many elements.
                unsafe { with_buffers([$($x),+], out, n, work) }
            }
        };
    };
}

kernels!(any, any, export!);
kernels!(Exact, Directed, export_directed!);
