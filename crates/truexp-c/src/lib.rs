//! `libtruexp`. `include/truexp.h` states each function's contract.

mod rows;
mod sin_cos;

use core::ffi::c_int;

use truexp_core::directed::{self, Rounding};
use truexp_core::internal::{self as kernels, Apply, Buffers, run_here};
use truexp_core::{Backend, family};
use truexp_ffi::arrays::buffers;
use truexp_ffi::environment::guarded;

/// The scalar function, its vector variants and the array function.
macro_rules! element_wise {
    ($prefix:literal, $name:ident, $tier:ident, $($float:ident)+) => {$(
        const _: () = {
            type K = kernels::$name::$tier;

            #[unsafe(export_name = concat!("truexp_", $prefix, stringify!($name), "_", stringify!($float)))]
            extern "C" fn scalar(x: $float) -> $float {
                truexp_ffi::scalar::<K, _>(x)
            }

            #[inline(never)]
            fn each(mut buffers: Buffers<'_, $float>) {
                guarded(|_| run_here(Backend::active(), Apply::<K>::PASS, &mut buffers));
            }

            #[unsafe(export_name = concat!("truexp_", $prefix, stringify!($name), "_", stringify!($float), "_array"))]
            unsafe extern "C" fn array(x: *const $float, y: *mut $float, n: usize) {
                // SAFETY: the header asks for that many elements.
                if let Some(buffers) = unsafe { buffers(x, y, n) } {
                    each(buffers);
                }
            }

            #[cfg(target_arch = "x86_64")]
            truexp_ffi::export_vector_variants!(
                concat!("truexp_", $prefix, stringify!($name), "_", stringify!($float)), $float, K, each
            );
        };
    )+};
}

macro_rules! tiers {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        tiers!($formula, $name, $slice, $in_place, Single);
        element_wise!("", $name, Exact, f64);
        element_wise!("fast_", $name, Fast, f64);
    };
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Single) => {
        element_wise!("", $name, Exact, f32);
        element_wise!("fast_", $name, Fast, f32);
        element_wise!("approx_", $name, Approx, f32);
    };
}

macro_rules! fused {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        element_wise!("", $name, Fused, f32 f64);
    };
}

/// The direction that a `truexp_rounding` names.
fn direction(code: c_int) -> Option<Rounding> {
    let all = [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero];
    all.get(usize::try_from(code).ok()?).copied()
}

macro_rules! directed {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        directed!($name, f32 f64);
    };
    ($name:ident, $($float:ident)+) => {$(
        const _: () = {
            type K = kernels::$name::Exact;

            #[unsafe(export_name = concat!("truexp_", stringify!($name), "_directed_", stringify!($float)))]
            extern "C" fn scalar(x: $float, rounding: c_int) -> $float {
                let Some(rounding) = direction(rounding) else { return $float::NAN };
                let work = move |_| directed::one::<K, _>(x, rounding);
                if truexp_ffi::needs_no_guard::<K, _>(x) { work(rounding) } else { guarded(work) }
            }

            #[unsafe(export_name = concat!("truexp_", stringify!($name), "_directed_", stringify!($float), "_array"))]
            unsafe extern "C" fn array(x: *const $float, y: *mut $float, n: usize, rounding: c_int) {
                // SAFETY: the header asks for that many elements.
                let Some(buffers) = (unsafe { buffers(x, y, n) }) else { return };
                match direction(rounding) {
                    Some(rounding) => guarded(|_| directed::each::<K, _>(Backend::active(), buffers, rounding)),
                    // SAFETY: likewise, and `buffers` is not used again.
                    None => unsafe { core::slice::from_raw_parts_mut(y, n) }.fill($float::NAN),
                }
            }
        };
    )+};
}

family!(all, tiers!);
family!(fused, fused!);
family!(exp, directed!);
