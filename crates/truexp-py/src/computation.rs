//! What a ufunc does for one type.

use core::any::TypeId;

use half::f16;
use truexp::internal::{Buffers, Kernel};
use truexp::{Backend, Float, kernels};
use truexp_kernels::Compiled;
use truexp_kernels::scalars::needs_no_guard;

use crate::exceptions::{Due, is_masked_or_inside};
use crate::item::Item;

/// A function from `I` arguments to `O` results. No output overlaps an input.
pub struct Computation<T, const I: usize, const O: usize> {
    /// Writes the results and returns true, if no input needs the guard or has an exception due.
    pub unguarded: fn(&mut Buffers<'_, T, I, O>) -> bool,
    /// Writes the results, and returns whether an exception may be due.
    pub run: fn(&mut Buffers<'_, T, I, O>) -> bool,
    /// [`Due::note`] for the function.
    pub note: fn(&mut Due, [&[T]; I], &[T]),
}

impl<F: Float + Item, const I: usize, const O: usize> Computation<F, I, O> {
    pub const fn of<K: Compiled<F, I, O> + Default>() -> Self {
        Self {
            unguarded: |buffers| {
                let is_quiet =
                    (0..buffers.len()).all(|at| needs_no_guard::<K, F, I, O>(buffers.get(at)));
                if is_quiet && O == 1 && buffers.len() == 1 {
                    let x = buffers.get(0);
                    buffers.set(0, [K::default().call(x[0], x[I - 1]); O]);
                } else if is_quiet {
                    K::default().map(Backend::active(), buffers);
                }
                is_quiet
            },
            run: |buffers| {
                let is_only_masked = |x| {
                    I == 1
                        && K::SATURATION.is_some()
                        && is_masked_or_inside(K::FAST_DOMAIN[0], K::PADDING[0], x)
                };
                K::default().map(Backend::active(), buffers) && !is_only_masked(buffers.input(0))
            },
            note: Due::note::<K::Function, F, I>,
        }
    }
}

impl<const I: usize> Computation<f16, I, 1> {
    /// For an exact kernel.
    pub const fn of_halves<K: Compiled<f32, I> + Default>() -> Self {
        Self {
            unguarded: |buffers| {
                (0..buffers.len()).all(|at| {
                    let y = quiet_half(K::default(), buffers.get(at));
                    y.map(|y| buffers.set(at, [y])).is_some()
                })
            },
            run: |buffers| {
                // SAFETY: `map` writes every result.
                unsafe { truexp::half::each(K::default(), faithfully::<K, I>, buffers.reborrow()) };
                true
            },
            note: Due::note::<K::Function, f16, I>,
        }
    }
}

impl Computation<f16, 1, 2> {
    /// For two exact kernels, one after the other.
    pub const fn of_half_pair<A: Compiled<f32> + Default, B: Compiled<f32> + Default>() -> Self {
        Self {
            unguarded: |_| false,
            run: |buffers| {
                let ((x, outputs), len) = (buffers.pointers(), buffers.len());
                let halves =
                    [Computation::<_, 1, 1>::of_halves::<A>(), Computation::of_halves::<B>()];
                for (half, y) in halves.into_iter().zip(outputs) {
                    // SAFETY: these are the same buffers, with one output at a time.
                    (half.run)(&mut unsafe { Buffers::from_raw(x, [y], len) });
                }
                true
            },
            note: Due::note::<A::Function, f16, 1>,
        }
    }
}

/// An exact kernel's function, within 1 ulp. The `fast` tier serves if there is FMA, and only one
/// argument, since the tests then cover every float16.
fn faithfully<K: Compiled<f32, I> + Default, const I: usize>(singles: &mut Buffers<'_, f32, I>) {
    let backend = Backend::active();
    macro_rules! try_fast {
        ($tier:ident f32 $name:ident 1 $x:tt $entry:expr, $fast:ty) => {
            if TypeId::of::<K::Function>() == TypeId::of::<<$fast as Kernel<f32>>::Function>() {
                let (inputs, outputs) = singles.pointers();
                // SAFETY: these are the same buffers, which are not used again.
                let mut singles = unsafe { Buffers::from_raw([inputs[0]], outputs, singles.len()) };
                <$fast>::default().map(backend, &mut singles);
                return;
            }
        };
        ($($other:tt)+) => {};
    }
    if I == 1 && backend.has_fma() {
        kernels!(Fast, Half, try_fast!);
    }
    K::default().map(backend, singles);
}

/// The result, if it is normal and needs no guard.
fn quiet_half<K: Kernel<f32, I>, const I: usize>(kernel: K, x: [f16; I]) -> Option<f16> {
    // Widening a signalling NaN would raise invalid.
    let x = x.iter().all(|x| x.is_finite()).then(|| x.map(f16::to_f32))?;
    let y =
        needs_no_guard::<K, f32, I, 1>(x).then(|| truexp::half::unrounded::<f16, I>(kernel, x))?;
    (f16::MIN_POSITIVE.to_f32()..=f16::MAX.to_f32()).contains(&y.abs()).then(|| f16::from_f32(y))
}
