//! What the methods share: unfused steps, and the guard around each one's range.

use core::marker::PhantomData;

use truexp::internal::step::{Step, shifter};
use truexp::internal::{Estimate, Format, Kernel, Lanes};
use truexp::poly::{Unfused, Variable, horner};

/// A published method for one type.
pub trait Method<F: Format>: 'static {
    /// The module's name and the function's.
    const NAME: [&str; 2];
    /// The least and the greatest input that it serves.
    const RANGE: [F; 2];
    /// [`Kernel::USUAL`], which is inside the range.
    const USUAL: F;
    /// [`Kernel::HEEDS_SUBNORMALS`].
    const HEEDS_SUBNORMALS: bool = false;
    /// The kernel for other inputs.
    type Exact: Kernel<F>;

    /// The method as its authors wrote it. Without `EDGES`, the result is a normal number.
    fn evaluate<V: Lanes<F>, const EDGES: bool>(x: V) -> V;
}

/// Something to do with every method.
pub trait Visitor {
    /// Does it for an f32 method.
    fn single<M: Method<f32>>(&mut self);
    /// Does it for an f64 method.
    fn double<M: Method<f64>>(&mut self);
}

/// A method inside its range, and the exact tier outside.
pub struct Guarded<M>(PhantomData<M>);

impl<F: Format, M: Method<F>> Kernel<F> for Guarded<M> {
    const USUAL: F = M::USUAL;
    const HEEDS_SUBNORMALS: bool = M::HEEDS_SUBNORMALS;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        if !EDGES {
            return Estimate::certain(M::evaluate::<V, false>(x));
        }
        let inside = V::both(x.splat(M::RANGE[0]).le(x), x.le(x.splat(M::RANGE[1])));
        let own = M::evaluate::<V, true>(x.keep(inside));
        // Zero is never in doubt.
        let exact = M::Exact::estimate::<V, true>(V::select(inside, x.splat_bits(0), x));
        Estimate { value: V::select(inside, own, exact.value), settled: exact.settled }
    }

    fn settle(x: F) -> F {
        M::Exact::settle(x)
    }
}

/// c0 + u·(c1 + u·(…)), with every product rounded.
#[inline(always)]
pub(crate) fn unfused<F: Format, V, const N: usize>(u: V, c: &[F; N]) -> V
where
    Unfused<V, true>: Variable<F>,
{
    horner(Unfused::<V, true>(u), c).0
}

/// The integer nearest to `value`, or the even one in a tie.
#[inline(always)]
pub(crate) fn nearest<F: Format, V: Lanes<F>>(value: V) -> Step<F, V, 1> {
    Step::new(value + shifter::<F, 1>(), shifter::<F, 1>())
}
