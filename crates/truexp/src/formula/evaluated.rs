//! Values that are computed at once, in the registers of a user's own SIMD function.

use core::hint::cold_path;
use core::marker::PhantomData;

use fearless_simd::{Simd, SimdBase, SimdFloat};

use super::operations::Polynomial;
use super::term::Term;
use crate::backend::{Backend, Job};
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::veil::veiled_lanes;
use crate::lanes::{Stored, each};
use crate::slice::{Operation, all_in_fast_domain, complete};

/// The lanes of the widest vector.
const MOST_LANES: usize = 16;

/// A value in a formula on vectors of type `V`.
pub struct Evaluated<F, S, V> {
    /// A vector that is narrower than a register is repeated to fill one.
    lanes: [F; MOST_LANES],
    simd: S,
    vector: PhantomData<V>,
}

impl<F: Copy, S: Copy, V> Copy for Evaluated<F, S, V> {}

impl<F: Copy, S: Copy, V> Clone for Evaluated<F, S, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Format, S: Simd, V: SimdFloat<S, Element = F>> Evaluated<F, S, V> {
    #[inline(always)]
    pub(super) fn new(vector: V) -> Self {
        let mut lanes = [F::default(); MOST_LANES];
        for part in lanes.chunks_exact_mut(V::LEN) {
            vector.store_slice(part);
        }
        Self { lanes, simd: vector.token(), vector: PhantomData }
    }

    #[inline(always)]
    pub(super) fn vector(self) -> V {
        V::from_slice(self.simd, &self.lanes[..V::LEN])
    }

    #[inline(always)]
    fn apply<const N: usize>(operation: impl Operation<F, N>, x: [Self; N]) -> Self {
        let (simd, mut result) = (x[0].simd, x[0]);
        let len = V::LEN.max(F::Register::<S>::LEN);
        // Should the user's closure not be inlined, this still enables the instructions.
        simd.vectorize(
            #[inline(always)]
            || {
                let x = each!(N, |i| &x[i].lanes);
                Backend::run_inline(simd, Apply(operation, x, &mut result.lanes[..len]));
            },
        );
        result
    }
}

struct Apply<'a, P, F, const N: usize>(P, [&'a [F; MOST_LANES]; N], &'a mut [F]);

impl<P: Operation<F, N>, F: Format, const N: usize> Job<F> for Apply<'_, P, F, N> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, lanes: Single) {
        let (Self(operation, x, y), mut at) = (self, 0);
        while at < y.len() {
            operation.apply(each!(N, |i| lanes.load(&x[i][at..]))).store(&mut y[at..]);
            at += Single::COUNT;
        }
    }
}

/// A kernel, on any values in one register.
#[derive(Clone, Copy)]
struct Call<K>(K);

impl<K: Kernel<F, I>, F: Format, const I: usize> Operation<F, I> for Call<K> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, x: [V; I]) -> V {
        let x = each!(I, |i| veiled_lanes(x[i]));
        let estimate = if all_in_fast_domain::<K, F, I, 1>(x, false) {
            self.0.fast_path(x)
        } else {
            cold_path();
            self.0.special_cases(x)
        };
        complete(self.0, x, estimate)
    }
}

impl<F: Format, S: Simd, V: SimdFloat<S, Element = F>> Term<F> for Evaluated<F, S, V> {
    #[inline(always)]
    fn number(self, value: F) -> Self {
        Self { lanes: [value; MOST_LANES], ..self }
    }

    #[inline(always)]
    fn operate<P: Operation<F, N> + Default, const N: usize>(x: [Self; N]) -> Self {
        Self::apply(P::default(), x)
    }

    #[inline(always)]
    fn polynomial<const N: usize, const ESTRIN: bool>(self, p: Polynomial<F, N, ESTRIN>) -> Self {
        Self::apply(p, [self])
    }

    #[inline(always)]
    fn call<const I: usize>(kernel: impl Kernel<F, I>, x: [Self; I]) -> Self {
        Self::apply(Call(kernel), x)
    }
}
