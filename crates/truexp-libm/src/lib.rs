//! `libtruexp_libm`: functions under their standard names, correctly rounded in the caller's rounding
//! mode, with the exceptions that C asks for and the `errno` that glibc sets.

mod range_error;
mod sincos;

use core::ffi::c_int;
use core::marker::PhantomData;

use truexp::internal::{Exception, Kernel, Rounded, Rounding};
use truexp::{Float, kernels};
use truexp_kernels::environment::{guarded, raise};
use truexp_kernels::scalars::{Fallback, call_or};
use truexp_kernels::{Compiled, call_in_direction};

/// A kernel for one type, with C's rules.
struct Standard<K, F>(PhantomData<(K, F)>);

/// An exception, and the `errno` that goes with it.
type Due = Option<(Exception, Option<c_int>)>;

/// What the function `name` must report, where y is its result at x, and `telling` the one that decides.
#[inline(always)]
fn due<K: Kernel<F, I>, F: Float, const I: usize>(name: &str, x: [F; I], y: F, telling: F) -> Due {
    let exception = Exception::due::<K::Function, F, I>(x, telling)?;
    Some((exception, range_error::errno(name, exception, &x, y)))
}

/// The result in a direction, and what is due with it.
#[inline(always)]
fn with_exception<K: Compiled<F, I> + Default, F: Float, const I: usize>(
    name: &str,
    x: [F; I],
    rounding: Rounding,
) -> (F, Due)
where
    Rounded<K>: Compiled<F, I>,
{
    let y = call_in_direction(K::default(), x, rounding);
    // At the ends of the ranges, it is the nearest result that tells which side y came from.
    let is_at_an_end = [1, F::LEAST_NORMAL, F::INFINITE - 1].contains(&y.size_bits());
    let telling =
        if is_at_an_end { call_in_direction(K::default(), x, Rounding::Nearest) } else { y };
    (y, due::<K, F, I>(name, x, y, telling))
}

/// Sets `errno` and raises the exception.
#[inline(always)]
fn signal(due: Due) {
    if let Some((exception, code)) = due {
        if let Some(code) = code {
            errno::set_errno(errno::Errno(code));
        }
        raise(exception);
    }
}

/// Exports a function under C's name, the one that `-ffast-math` called before glibc 2.31, and those
/// for the `_FloatN` types. They all share one copy of its kernel.
macro_rules! export {
    ($tier:ident f32 $name:ident $($rest:tt)+) => {
        export!(@ f32, "f", ["f32"], $name $($rest)+);
    };
    ($tier:ident f64 $name:ident $($rest:tt)+) => {
        export!(@ f64, "", ["f64" "f32x"], $name $($rest)+);
    };
    (@ $float:ident, $suffix:literal, [$($sized:literal)+], $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        const _: () = {
            const NAME: &str = concat!(stringify!($name), $suffix);

            type This = Standard<$kernel, $float>;

            impl Fallback<$float, $arity> for This {
                #[inline(always)]
                fn report(x: [$float; $arity], y: $float) {
                    signal(due::<$kernel, $float, $arity>(NAME, x, y, y));
                }

                #[inline(always)]
                fn guarded(x: [$float; $arity]) -> $float {
                    let (y, due) = guarded(|rounding| with_exception::<$kernel, $float, $arity>(NAME, x, rounding));
                    signal(due);
                    y
                }
            }

            #[inline(always)]
            fn scalar(x: [$float; $arity]) -> $float {
                call_or::<$kernel, This, $float, $arity>(x)
            }

            export!(named scalar, $float, $x, concat!(stringify!($name), $suffix));
            export!(named scalar, $float, $x, concat!("__", stringify!($name), $suffix, "_finite"));
            $(export!(named scalar, $float, $x, concat!(stringify!($name), $sized));)+
            export!(old $name scalar, $float, $x, $suffix);

            #[cfg(target_arch = "x86_64")]
            const _: () = {
                use truexp_kernels::{export_vector_variants, map_in_direction, vector_abi};

                impl vector_abi::Variant<$arity> for This {
                    type Float = $float;
                    type Kernel = $kernel;

                    #[inline(never)]
                    fn guarded(buffers: &mut vector_abi::Buffers<'_, $float, $arity>) {
                        guarded(|rounding| map_in_direction(<$kernel>::default(), buffers, rounding));
                    }
                }

                export_vector_variants!(concat!(stringify!($name), $suffix), This, $float, $x);
                export_vector_variants!(concat!("__", stringify!($name), $suffix, "_finite"), This, $float, $x);
            };
        };
    };
    // Programs from before glibc 2.27 may call exp10 so.
    (old exp10 $scalar:ident, $float:ident, $x:tt, $suffix:literal) => {
        export!(named $scalar, $float, $x, concat!("pow10", $suffix));
    };
    (old $($rest:tt)+) => {};
    (named $scalar:ident, $float:ident, ($($x:ident)+), $symbol:expr) => {
        const _: () = {
            #[unsafe(export_name = $symbol)]
            extern "C" fn named($($x: $float),+) -> $float {
                $scalar([$($x),+])
            }
        };
    };
}

kernels!(Exact, DropIn, export!);
