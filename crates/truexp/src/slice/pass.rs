//! What the loop computes for each element, and the ways in which that can call a kernel.

use core::marker::PhantomData;

use crate::backend::call;
use crate::float::Format;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, Scalar};

/// An element-wise computation from `I` inputs to `O` outputs.
pub trait Pass<F: Format, const I: usize, const O: usize>: Copy + Send + Sync {
    /// Whether it calls a kernel that is [`Kernel::CROWDED`].
    const CROWDED: bool = false;
    /// Whether it calls a kernel that has a [`Kernel::PLATEAU`].
    const LEVELS_OFF: bool = false;

    /// The outputs, or `None` if `caller` gives up. It must be `#[inline(always)]`.
    fn run<V: Lanes<F>>(self, x: [V; I], caller: &mut impl Caller<F, V>) -> Option<[V; O]>;

    /// The outputs for a lane that was left in doubt.
    #[inline(always)]
    fn settle(self, x: [F; I]) -> [F; O] {
        let outputs = self.run(x.map(Scalar), &mut ScalarCalls);
        outputs.expect("scalar calls do not give up").map(|lane| lane.0)
    }
}

/// A way to call kernels.
pub trait Caller<F: Format, V: Lanes<F>> {
    /// Whether it may take an infinite input, and not give up.
    #[inline(always)]
    fn takes_infinity(&self) -> bool {
        true
    }

    /// The kernel's results, or `None` to give up.
    fn call<K: Kernel<F>>(&mut self, x: V) -> Option<V>;
}

/// Takes only inputs within [`Kernel::USUAL`].
pub const USUAL: u8 = 0;
/// Also takes those on a [`Kernel::PLATEAU`], such as the −∞ of a mask.
pub const MASKS: u8 = 1;
/// Takes every input.
pub const EDGES: u8 = 2;

/// Takes estimates, and notes the lanes in doubt. `CARE` is one of those three.
pub struct Estimates<F: Format, V: Lanes<F>, const CARE: u8> {
    /// The lanes that every call so far has settled. `None` says that all are.
    pub settled: Option<V::Mask>,
}

impl<F: Format, V: Lanes<F>, const CARE: u8> Caller<F, V> for Estimates<F, V, CARE> {
    #[inline(always)]
    fn takes_infinity(&self) -> bool {
        CARE != USUAL
    }

    #[inline(always)]
    fn call<K: Kernel<F>>(&mut self, x: V) -> Option<V> {
        let Estimate { value, settled } = if const { CARE == EDGES } {
            K::estimate::<V, true>(x)
        } else if let Some([edge, result]) = const { if CARE == MASKS { K::PLATEAU } else { None } }
        {
            let is_flat = x.le(x.splat(edge));
            let estimate =
                if_usual::<K, F, V>(V::select(is_flat, x.splat(F::nearest(K::STAND_IN)), x))?;
            Estimate { value: V::select(is_flat, x.splat(result), estimate.value), ..estimate }
        } else {
            if_usual::<K, F, V>(x)?
        };
        self.settled = match (self.settled, settled) {
            (Some(before), Some(now)) => Some(V::both(before, now)),
            (before, now) => before.or(now),
        };
        Some(value)
    }
}

#[inline(always)]
fn if_usual<K: Kernel<F>, F: Format, V: Lanes<F>>(x: V) -> Option<Estimate<F, V>> {
    if x.all_within(K::USUAL) { Some(K::estimate::<V, false>(x)) } else { None }
}

struct ScalarCalls;

impl<F: Format> Caller<F, Scalar<F>> for ScalarCalls {
    #[inline(always)]
    fn call<K: Kernel<F>>(&mut self, x: Scalar<F>) -> Option<Scalar<F>> {
        Some(Scalar(call::<K, F>(x.0)))
    }
}

/// The pass that applies one kernel, or each of a pair.
pub struct Apply<K>(PhantomData<fn() -> K>);

impl<K> Apply<K> {
    /// The only value.
    pub const PASS: Self = Self(PhantomData);
}

impl<K> Copy for Apply<K> {}

impl<K> Clone for Apply<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Format, K: Kernel<F>> Pass<F, 1, 1> for Apply<K> {
    const CROWDED: bool = K::CROWDED;
    const LEVELS_OFF: bool = K::PLATEAU.is_some();

    #[inline(always)]
    fn run<V: Lanes<F>>(self, [x]: [V; 1], caller: &mut impl Caller<F, V>) -> Option<[V; 1]> {
        Some([caller.call::<K>(x)?])
    }

    #[inline(always)]
    fn settle(self, [x]: [F; 1]) -> [F; 1] {
        [K::settle(x)]
    }
}

impl<F: Format, A: Kernel<F>, B: Kernel<F>> Pass<F, 1, 2> for Apply<(A, B)> {
    #[inline(always)]
    fn run<V: Lanes<F>>(self, [x]: [V; 1], caller: &mut impl Caller<F, V>) -> Option<[V; 2]> {
        Some([caller.call::<A>(x)?, caller.call::<B>(x)?])
    }
}
