//! The shape that every element-wise function takes.

use core::hint::cold_path;

use crate::fixed::{Rounding, Word};
use crate::float::Format;
use crate::lanes::{Lanes, Scalar};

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
pub trait Kernel<F: Format>: Sized + 'static {
    /// Inputs of smaller magnitude need no care for edges. See [`Lanes::all_within`].
    const USUAL: F;
    /// An input from which down the result no longer changes, and that result.
    const PLATEAU: Option<[F; 2]> = None;
    /// A usual input that is never in doubt, to stand in for lanes whose result is known.
    const STAND_IN: f64 = 0.0;
    /// Whether a subnormal input can have another result than zero has. Only the form for edges
    /// keeps that result safe from flush-to-zero.
    const HEEDS_SUBNORMALS: bool = false;
    /// Whether so many values are live at once that a loop gains by interleaving fewer registers.
    const CROWDED: bool = false;

    /// The function, with no branch. Without `EDGES`, every lane is within [`Kernel::USUAL`].
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V>;

    /// In the exact tier, the result's bits from those of any x, by the integer path.
    fn integers<W: Word>(_x: W, _rounding: Rounding) -> Option<W> {
        None
    }

    /// The result for a lane that [`Kernel::estimate`] left in doubt.
    #[inline(never)]
    fn settle(x: F) -> F {
        by_integers::<Self, F>(x, Rounding::Nearest).expect("this kernel leaves no lane in doubt")
    }
}

/// [`Kernel::integers`] in the CPU's own words.
#[inline(always)]
pub fn by_integers<K: Kernel<F>, F: Format>(x: F, rounding: Rounding) -> Option<F> {
    Some(F::from_pattern(K::integers(F::Word::new(x.pattern().into()), rounding)?.low()))
}

/// [`Kernel::estimate`] for one number, with care for edges only if it needs that.
#[inline(always)]
pub fn estimate<K: Kernel<F>, F: Format, const FUSED: bool>(x: F) -> Estimate<F, Scalar<F, FUSED>> {
    let lane = Scalar(x);
    if lane.all_within(K::USUAL) {
        K::estimate::<_, false>(lane)
    } else {
        cold_path();
        match K::PLATEAU {
            Some([edge, result]) if x <= edge => Estimate::certain(Scalar(result)),
            _ => K::estimate::<_, true>(lane),
        }
    }
}

/// The function's final result for one number.
#[inline(always)]
pub fn evaluate<K: Kernel<F>, F: Format, const FUSED: bool>(x: F) -> F {
    let Estimate { value, settled } = estimate::<K, F, FUSED>(x);
    if settled == Some(false) {
        cold_path();
        return K::settle(x);
    }
    value.0
}
