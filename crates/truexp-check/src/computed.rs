//! A kernel of any type and arity, behind one interface. Its inputs are columns.

use core::array::from_fn;
use core::marker::PhantomData;

use truexp::Backend;
use truexp::internal::machine::{LoopBody, Machine, OneLane, VectorLane};
use truexp::internal::{
    Buffers, Job, Kernel, Rounding, Scalar, Stored, by_integers, call, map_here,
};
use truexp_kernels::Compiled;

use crate::Real;
use crate::arguments::Arguments;

/// Fills the second slice with the results for the columns in the first.
pub type Run<F> = Box<dyn Fn(&[F], &mut [F]) + Sync>;

/// The ways to run a kernel.
pub trait Computed<F>: Sync {
    /// The call on one set of arguments.
    fn scalar(&self, x: Arguments<F>) -> F;
    /// Scalar calls, in a loop that they are inlined into.
    fn calls(&self) -> Run<F>;
    /// The call on slices.
    fn slices(&self, backend: Backend) -> Run<F>;
    /// The same, with the results in place of the first column.
    fn in_place(&self, backend: Backend, first: &mut [F], others: &[F]);
    /// The accurate path, in a direction.
    fn integers(&self, rounding: Rounding) -> Run<F>;
    /// Whether the arguments fail the rounding test. It has no FMA here, so all machines agree.
    fn fails(&self, x: Arguments<F>) -> bool;
    /// [`Kernel::PADDING`].
    fn padding(&self) -> Arguments<f64>;
    /// Whether it has a [`Kernel::SATURATION`].
    fn saturates(&self) -> bool;
    /// [`Kernel::HEEDS_SUBNORMALS`].
    fn heeds_subnormals(&self) -> bool;
}

/// A kernel, with its entry points.
#[derive(Clone, Copy)]
pub struct EntryPoints<K, F: 'static, const I: usize> {
    kernel: K,
    map: fn(K, Backend, &mut Buffers<'_, F, I>) -> bool,
    call: fn(K, F, F) -> F,
    calls: fn(K, Buffers<'_, F, I>),
}

impl<K: Kernel<F, I>, F: Real, const I: usize> EntryPoints<K, F, I> {
    /// Those that the bindings use.
    pub fn compiled(kernel: K) -> Self
    where
        K: Compiled<F, I>,
    {
        Self { kernel, map: K::map, call: K::call, calls: K::calls }
    }

    /// New ones, for a kernel that is not on the list.
    pub fn generic(kernel: K) -> Self {
        Self {
            kernel,
            map: |kernel, backend, buffers| map_here(backend, kernel, buffers),
            call: |kernel, first, last| call(kernel, truexp::internal::arguments(first, last)),
            calls: |kernel, mut buffers| {
                (0..buffers.len()).for_each(|at| buffers.set(at, [call(kernel, buffers.get(at))]));
            },
        }
    }
}

#[inline(always)]
fn buffers<'a, F, const I: usize>(x: &'a [F], y: &'a mut [F]) -> Buffers<'a, F, I> {
    let len = x.len() / I;
    Buffers::several(from_fn(|i| &x[i * len..][..len]), [y])
}

impl<K: Kernel<F, I>, F: Real, const I: usize> Computed<F> for EntryPoints<K, F, I> {
    fn scalar(&self, x: Arguments<F>) -> F {
        (self.call)(self.kernel, x.ends[0], x.ends[1])
    }

    fn calls(&self) -> Run<F> {
        let Self { kernel, calls, .. } = *self;
        Box::new(move |x, y| calls(kernel, buffers(x, y)))
    }

    fn slices(&self, backend: Backend) -> Run<F> {
        let Self { kernel, map, .. } = *self;
        Box::new(move |x, y| _ = map(kernel, backend, &mut buffers(x, y)))
    }

    fn in_place(&self, backend: Backend, first: &mut [F], others: &[F]) {
        (self.map)(self.kernel, backend, &mut Buffers::updating(first, &[others]));
    }

    fn integers(&self, rounding: Rounding) -> Run<F> {
        Box::new(move |x, y| {
            let mut buffers = buffers::<F, I>(x, y);
            for at in 0..buffers.len() {
                let y = by_integers::<K::Function, F, I>(buffers.get(at), rounding);
                buffers.set(at, [y.expect("the exact tier has an accurate path")]);
            }
        })
    }

    fn fails(&self, x: Arguments<F>) -> bool {
        let x = from_fn(|i| Scalar::<F, OneLane<false>>::new(x[i]));
        self.kernel.special_cases(x).passed == Some(false)
    }

    fn padding(&self) -> Arguments<f64> {
        Arguments::new(&K::PADDING)
    }

    fn saturates(&self) -> bool {
        K::SATURATION.is_some()
    }

    fn heeds_subnormals(&self) -> bool {
        K::HEEDS_SUBNORMALS
    }
}

/// A loop that is compiled for a back end.
pub type LoopOn<F> = fn(Backend) -> Run<F>;

/// The form without a branch, in an ordinary loop that the compiler vectorises.
pub fn plain_loop<K: Kernel<F, I> + Default, F: Real, const I: usize>(backend: Backend) -> Run<F> {
    Box::new(move |x, y| backend.run(Lanewise::<K, F, I, true>(buffers(x, y), PhantomData)))
}

/// AVX-512's tables and polynomials a lane at a time, so that any machine with FMA can sweep them.
pub fn avx512_tables<K: Kernel<F, I> + Default, F: Real, const I: usize>(
    backend: Backend,
) -> Run<F> {
    Box::new(move |x, y| backend.run(Lanewise::<K, F, I, false>(buffers(x, y), PhantomData)))
}

struct Lanewise<'a, K, F, const I: usize, const PLAIN: bool>(Buffers<'a, F, I>, PhantomData<K>);

impl<K: Kernel<F, I> + Default, F: Real, const I: usize, const PLAIN: bool> Job<F>
    for Lanewise<'_, K, F, I, PLAIN>
{
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, _: Single) {
        if const { PLAIN && Block::FUSED } {
            self.each::<LoopBody<true>>();
        } else if const { PLAIN } {
            self.each::<LoopBody<false>>();
        } else if const { Block::FUSED && Block::REGISTER_TABLE * size_of::<F>() < 128 } {
            self.each::<VectorLane<true, 128>>();
        } else {
            unreachable!("this back end has no such route");
        }
    }
}

impl<K: Kernel<F, I> + Default, F: Real, const I: usize, const PLAIN: bool>
    Lanewise<'_, K, F, I, PLAIN>
{
    #[inline(always)]
    fn each<M: Machine>(mut self) {
        for at in 0..self.0.len() {
            let x = self.0.get(at);
            let y = K::default().special_cases(x.map(Scalar::<F, M>::new));
            self.0.set(
                at,
                if y.passed == Some(false) { K::default().accurate_path(x) } else { [y.value().0] },
            );
        }
    }
}
