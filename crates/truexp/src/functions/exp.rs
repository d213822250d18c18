//! e^x = 2^n · e^(x − n·ln 2), for a multiple n of 1/N.

use super::edges::{Input, Limits};
use super::exact::{self, Bracket, Grid, InMemory, InRegisters, Reduced};
use super::step::{Step, shifter};
use super::{approx, fast};
use crate::constants::exp::*;
use crate::constants::fast::SHIFTER_F64;
use crate::fixed::{self, Word};
use crate::kernel::{self, Estimate, Kernel};
use crate::lanes::{Lanes, Scalar, fma, mul_add};

/// Correctly rounded.
pub struct Exact;
/// Within 1 ulp.
pub struct Fast;
/// Within a relative 1e-6.
pub struct Approx;

/// The constants of base e, for one type.
pub trait Base: Bracket {
    /// log2 e.
    const LOG2_E: Self;
    /// L1 + L2, such that x − n·L1 is exact.
    const LN_2: [Self; 2];
    /// Where results leave the normal range.
    const LIMITS: Limits<Self>;
}

impl Base for f32 {
    const LOG2_E: f32 = LOG2_E_F32;
    const LN_2: [f32; 2] = LN_2_F32;
    const LIMITS: Limits<f32> = Limits {
        vanishing: VANISHING_F32,
        first_normal: FIRST_NORMAL_F32,
        last_finite: LAST_FINITE_F32,
    };
}

impl Base for f64 {
    const LOG2_E: f64 = LOG2_E_F64;
    const LN_2: [f64; 2] = LN_2_SHORT;
    const LIMITS: Limits<f64> = Limits {
        vanishing: VANISHING_F64,
        first_normal: FIRST_NORMAL_F64,
        last_finite: LAST_FINITE_F64,
    };
}

/// The exact tier at the lanes' own width, with a rounding test.
#[inline(always)]
pub fn tested<G: Grid<F, N>, const N: usize, F: Base, V: Lanes<F>, const EDGES: bool>(
    x: V,
) -> Estimate<F, V> {
    let input = Input::<F, V, EDGES>::new(x, &F::LIMITS);
    let (x, [l1, l2]) = (input.tame(), F::LN_2);
    let step = Step::near(x, F::LOG2_E);
    let (t, repair) = G::lookup(step);
    let r = mul_add(step.n, -l1, x);
    let d = mul_add(step.n, -l2, repair);
    // A scalar waits for its table entry, and gains by adding it last.
    let u = if V::COUNT == 1 { mul_add(step.n, -l2, r) + repair } else { r + d };
    exact::round(input, step, G::evaluate(t, Reduced { r, d, u }))
}

/// e^x for an f32 that was widened.
#[inline(always)]
fn widened<V: Lanes<f64>>(x: V) -> V {
    let [high, low] = LOG2_E_SHORT;
    let step = Step::near(x, LOG2_E_F64);
    // x · high is exact, and so is its difference from n.
    exact::widened(step, (x * high - step.n) + x * low)
}

impl Kernel<f32> for Exact {
    const USUAL: f32 = 87.0;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        if const { V::FUSED && V::REGISTER_TABLE >= 32 } {
            tested::<InRegisters, 32, _, V, EDGES>(x)
        } else if const { V::FUSED && V::REGISTER_TABLE >= 8 } {
            tested::<InRegisters, 8, _, V, EDGES>(x)
        } else {
            let input = Input::<_, V, EDGES>::new(x, &f32::LIMITS);
            let [low, high] = input.x.widen();
            Estimate::certain(exact::narrow(input, [widened(low), widened(high)]))
        }
    }

    /// One lane takes the widened route, which doubts nothing, and is quicker than integers.
    #[inline(always)]
    fn settle(x: f32) -> f32 {
        kernel::estimate::<Self, _, Scalar<f32>>(Scalar(x)).value.0
    }
}

impl Kernel<f64> for Exact {
    const USUAL: f64 = 704.0;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        if const { V::REGISTER_TABLE >= 16 } {
            tested::<InRegisters, 256, _, V, EDGES>(x)
        } else {
            tested::<InMemory, 256, _, V, EDGES>(x)
        }
    }

    #[inline(never)]
    fn settle(x: f64) -> f64 {
        by_integers(x)
    }
}

/// The correctly rounded e^x for any x, from the integer path.
#[inline(always)]
pub fn by_integers<F: Base>(x: F) -> F {
    let input = Input::<F, Scalar<F>, true>::new(Scalar(x), &F::LIMITS);
    let bits = fixed::exp::<F, _>(F::Word::new(input.tame().0.pattern().into()));
    input.finish(Scalar(F::from_pattern(bits.low()))).0
}

impl Kernel<f32> for Fast {
    const USUAL: f32 = 87.0;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let input = Input::<_, V, EDGES>::new(x, &f32::LIMITS);
        let (shifter, [l1, l2]) = (shifter::<f32, 8>(), LN_2_F32);
        let step = Step::new(fma(input.x, LOG2_E_F32, shifter), shifter);
        let r = fma(step.n, -l1, input.x);
        let p = fast::single(fma(step.n, -l2, r), r);
        Estimate::certain(fast::reconstruct(input, step, &fast::SINGLES, p))
    }
}

impl Kernel<f64> for Fast {
    const USUAL: f64 = 704.0;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        let input = Input::<_, V, EDGES>::new(x, &f64::LIMITS);
        let [l1, l2] = LN_2_F64;
        let step = Step::new(fma(input.x, LOG2_E_F64, SHIFTER_F64), SHIFTER_F64);
        // z in place of n also takes off the logarithm of the table's constant factor.
        let u = fma(step.z, -l2, fma(step.n, -l1, input.x));
        Estimate::certain(fast::reconstruct(input, step, &fast::DOUBLES, fast::double(u)))
    }
}

impl Kernel<f32> for Approx {
    /// Lower than the other tiers' bound, since the table's entries are about 1/6.
    const USUAL: f32 = 85.0;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let input = Input::<_, V, EDGES>::new(x, &f32::LIMITS);
        let shifter = shifter::<f32, 4>();
        let step = Step::new(fma(input.x, LOG2_E_F32, shifter), shifter);
        Estimate::certain(approx::evaluate(input, step, fma(step.n, -LN_2_F32[0], input.x)))
    }
}
