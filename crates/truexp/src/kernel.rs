//! The shape that every element-wise function takes.

use crate::float::Format;
use crate::lanes::Lanes;

/// A kernel's results, of which a few may be in doubt.
#[derive(Clone, Copy)]
pub struct Estimate<F: Format, V: Lanes<F>> {
    /// Right in every settled lane.
    pub value: V,
    /// The lanes that are right. `None` says that all are.
    pub settled: Option<V::Mask>,
}

impl<F: Format, V: Lanes<F>> Estimate<F, V> {
    /// Results that are right in every lane.
    #[inline(always)]
    pub fn certain(value: V) -> Self {
        Self { value, settled: None }
    }
}

/// One function in one tier, for one type.
pub trait Kernel<F: Format> {
    /// Inputs of smaller magnitude need no care for edges. See [`Lanes::all_within`].
    const USUAL: F;

    /// The function, with no branch. Without `EDGES`, every lane is within [`Kernel::USUAL`].
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V>;

    /// The result for a lane that [`Kernel::estimate`] left in doubt.
    fn settle(_x: F) -> F {
        unreachable!("this kernel leaves no lane in doubt")
    }
}

/// [`Kernel::estimate`], with care for edges only if a lane needs it.
#[inline(always)]
pub fn estimate<K: Kernel<F>, F: Format, V: Lanes<F>>(x: V) -> Estimate<F, V> {
    if x.all_within(K::USUAL) {
        K::estimate::<V, false>(x)
    } else {
        if V::COUNT == 1 {
            core::hint::cold_path();
        }
        K::estimate::<V, true>(x)
    }
}

/// The function's final result in every lane.
#[inline(always)]
pub fn evaluate<K: Kernel<F>, F: Format, V: Lanes<F>>(x: V) -> V {
    let Estimate { value, settled } = estimate::<K, F, V>(x);
    match settled {
        Some(settled) => value.mend(settled, x, K::settle),
        None => value,
    }
}
