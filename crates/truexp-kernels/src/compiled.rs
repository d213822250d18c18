//! Every kernel's loops, as functions that are not generic, so that no other crate compiles them again.

use truexp::internal::complex::{Direction, Size, in_blocks};
use truexp::internal::threads::share;
use truexp::internal::{Buffers, Kernel, Pair, Rounded, Rounding, call, map_here};
use truexp::{Backend, Float, fused, kernels, pairs};

/// A kernel that is compiled here. It needs the default floating-point environment.
pub trait Compiled<F: Float, const I: usize = 1, const O: usize = 1>: Kernel<F, I, O> {
    /// Applies it on this thread, and returns whether any element lay outside its fast domain.
    fn map(self, backend: Backend, buffers: &mut Buffers<'_, F, I, O>) -> bool;

    /// Applies it on the active back end, and on all the [threads](crate::threads).
    #[inline(always)]
    fn map_shared(self, buffers: Buffers<'_, F, I, O>) {
        share(buffers, &|part| _ = self.map(Backend::active(), part));
    }

    /// One result, for the first and the last argument. Only for kernels that have one.
    fn call(self, _first: F, _last: F) -> F {
        unreachable!("each half of a pair is called apart")
    }

    /// Scalar calls, in a loop that they are inlined into, as in a Rust program.
    fn calls(self, _buffers: Buffers<'_, F, I, O>) {
        unreachable!("each half of a pair is called apart")
    }
}

macro_rules! map {
    ($float:ty, $arity:literal, $results:literal) => {
        #[inline(never)]
        fn map(
            self,
            backend: Backend,
            buffers: &mut Buffers<'_, $float, $arity, $results>,
        ) -> bool {
            map_here(backend, self, buffers)
        }
    };
}

macro_rules! compile {
    (directed $tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        compile!($tier $float $name $arity $x $entry, Rounded<$kernel>);
    };
    ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
        impl Compiled<$float, $arity> for $kernel {
            map!($float, $arity, 1);

            #[inline(never)]
            fn call(self, first: $float, last: $float) -> $float {
                call::<$float, $arity>(self, truexp::internal::arguments(first, last))
            }

            #[inline(never)]
            fn calls(self, mut buffers: Buffers<'_, $float, $arity>) {
                (0..buffers.len()).for_each(|at| buffers.set(at, [call(self, buffers.get(at))]));
            }
        }
    };
}

macro_rules! compile_pair {
    ($tier:ident $float:ident $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
        impl Compiled<$float, 1, 2> for Pair<$first, $second> {
            map!($float, 1, 2);
        }
    };
}

kernels!(any, any, compile!);
kernels!(Exact, Directed, compile! directed);
pairs!(each, compile_pair!);

/// [`Compiled::call`] in any direction.
#[inline(always)]
pub fn call_in_direction<K: Compiled<F, I>, F: Float, const I: usize>(
    kernel: K,
    x: [F; I],
    rounding: Rounding,
) -> F
where
    Rounded<K>: Compiled<F, I>,
{
    match rounding {
        Rounding::Nearest => kernel.call(x[0], x[I - 1]),
        _ => Rounded(kernel, rounding).call(x[0], x[I - 1]),
    }
}

/// [`Compiled::map_shared`] in any direction.
#[inline(always)]
pub fn map_in_direction<K: Compiled<F, I>, F: Float, const I: usize>(
    kernel: K,
    buffers: &mut Buffers<'_, F, I>,
    rounding: Rounding,
) where
    Rounded<K>: Compiled<F, I>,
{
    match rounding {
        Rounding::Nearest => kernel.map_shared(buffers.reborrow()),
        _ => Rounded(kernel, rounding).map_shared(buffers.reborrow()),
    }
}

/// The complex exponential of each element, on the active back end.
pub fn cexp<F: Float>(buffers: Buffers<'_, [F; 2]>)
where
    Size: Compiled<F>,
    Direction: Compiled<F, 1, 2>,
{
    let backend = Backend::active();
    let size = |x: &mut Buffers<'_, F>| Size::default().map(backend, x);
    // SAFETY: `map` writes every result.
    unsafe { in_blocks(backend, size, |x| Direction::default().map(backend, x), buffers) }
}

/// Softmax and its kin, over rows of `columns` elements, or down the columns of matrices of a `shape`.
#[allow(missing_docs)]
pub trait Rows: Float {
    fn softmax(backend: Backend, buffers: Buffers<'_, Self>, columns: usize);
    fn log_softmax(backend: Backend, buffers: Buffers<'_, Self>, columns: usize);
    fn logsumexp(backend: Backend, input: &[Self], output: &mut [Self], columns: usize);
    fn softmax_down(backend: Backend, buffers: Buffers<'_, Self>, shape: [usize; 2]);
    fn log_softmax_down(backend: Backend, buffers: Buffers<'_, Self>, shape: [usize; 2]);
    fn logsumexp_down(backend: Backend, input: &[Self], output: &mut [Self], shape: [usize; 2]);
}

macro_rules! rows {
    ($($float:ty),+) => {$(
        impl Rows for $float {
            #[inline(never)]
            fn softmax(backend: Backend, buffers: Buffers<'_, Self>, columns: usize) {
                fused::normalise_on::<Self, false>(backend, buffers, columns);
            }
            #[inline(never)]
            fn log_softmax(backend: Backend, buffers: Buffers<'_, Self>, columns: usize) {
                fused::normalise_on::<Self, true>(backend, buffers, columns);
            }
            #[inline(never)]
            fn logsumexp(backend: Backend, input: &[Self], output: &mut [Self], columns: usize) {
                fused::logsumexp_on(backend, input, output, columns);
            }
            #[inline(never)]
            fn softmax_down(backend: Backend, buffers: Buffers<'_, Self>, shape: [usize; 2]) {
                fused::down_columns::<Self, false, 1>(backend, buffers, &mut [], shape);
            }
            #[inline(never)]
            fn log_softmax_down(backend: Backend, buffers: Buffers<'_, Self>, shape: [usize; 2]) {
                fused::down_columns::<Self, true, 1>(backend, buffers, &mut [], shape);
            }
            #[inline(never)]
            fn logsumexp_down(backend: Backend, input: &[Self], output: &mut [Self], shape: [usize; 2]) {
                fused::down_columns::<Self, true, 0>(backend, Buffers::several([input], []), output, shape);
            }
        }
    )+};
}

rows!(f32, f64);
