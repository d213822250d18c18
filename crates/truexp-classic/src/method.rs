//! What the methods share: unfused steps, and the guard around each one's range.

use truexp::internal::{Bound, Estimate, Format, Interval, Kernel, Lanes, shifter};
use truexp::math::exp::reduction::Exponent;
use truexp::poly::{Unfused, Variable, horner};

/// A published method for one type.
pub trait Method<F: Format>: Copy + Default + Send + Sync + 'static {
    /// The module's name and the function's.
    const NAME: [&str; 2];
    /// The least and the greatest input that it serves.
    const RANGE: [F; 2];
    /// Its error there.
    const BOUND: Bound;
    /// Below this magnitude, x is inside the range, and has a normal result.
    const FAST_BELOW: f64;
    /// [`Kernel::HEEDS_SUBNORMALS`].
    const HEEDS_SUBNORMALS: bool = false;
    /// The kernel for other inputs.
    type Exact: Kernel<F> + Default;

    /// The method as its authors wrote it. Without `ANYWHERE`, |x| is below [`Method::FAST_BELOW`].
    fn evaluate<V: Lanes<F>, const ANYWHERE: bool>(x: V) -> V;
}

/// Defines a method's three forms, and under `$bound`, its error.
macro_rules! publish {
    ($method:ty, $float:ty, $name:ident $slice:ident $in_place:ident, $bound:ident = $kind:ident($limit:literal), $what:literal $(, $more:literal)?) => {
        const $bound: truexp::internal::Bound = truexp::internal::Bound::$kind($limit);
        publish!($method, $float, $name $slice $in_place, concat!($what, ", within ", publish!(@ $kind $limit), $($more,)? "."));
    };
    ($method:ty, $float:ty, $name:ident $slice:ident $in_place:ident, $doc:expr) => {
        truexp::forms!(@[] $float, $doc, $name $slice $in_place (x), crate::method::Guarded::<$method>::default());
    };
    (@ Ulps $limit:literal) => { concat!($limit, " ulp") };
    (@ Relative $limit:literal) => { concat!("a relative ", $limit) };
}
pub(crate) use publish;

/// A method inside its range, and the exact tier outside.
#[derive(Clone, Copy, Default)]
pub struct Guarded<M>(M);

impl<F: Format, M: Method<F>> Kernel<F> for Guarded<M> {
    type Function = <M::Exact as Kernel<F>>::Function;

    const FAST_DOMAIN: [Interval<F>; 1] = [Interval::below(M::FAST_BELOW)];
    const PADDING: [f64; 1] = [0.0];
    const CARRIES_NAN: bool = true;
    const HEEDS_SUBNORMALS: bool = M::HEEDS_SUBNORMALS;

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        Estimate::certain(M::evaluate::<V, false>(x))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let inside = V::both(x.splat(M::RANGE[0]).le(x), x.le(x.splat(M::RANGE[1])));
        let own = M::evaluate::<V, true>(x.keep(inside));
        let padding = x.number(M::Exact::PADDING[0]);
        let exact = M::Exact::default().special_cases([V::select(inside, padding, x)]);
        exact.with_value(V::select(inside, own, exact.value()))
    }

    fn accurate_path(self, x: [F; 1]) -> [F; 1] {
        M::Exact::default().accurate_path(x)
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
pub(crate) fn nearest<F: Format, V: Lanes<F>>(value: V) -> Exponent<F, V> {
    let shifter = F::nearest(const { shifter::<F>(0) });
    Exponent::from_shifted(value + shifter, shifter, 0)
}
