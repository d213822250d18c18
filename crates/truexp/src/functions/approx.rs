//! The `approx` tier, after reduction: t · p(r), with a relative error under 1e-6.

use super::edges::Input;
use super::step::{Powers, Step};
use crate::constants::fast::{P_APPROX, T_APPROX};
use crate::lanes::{Lanes, fma};

/// 2^(j/4), times the leading coefficient of the cubic.
const TABLE: Powers<f32, 4> = Powers::singles(T_APPROX);

/// 2^n · e^r.
#[inline(always)]
pub fn evaluate<V: Lanes<f32>, const EDGES: bool>(
    input: Input<f32, V, EDGES>,
    step: Step<f32, V, 4>,
    r: V,
) -> V {
    let [c0, c1, c2] = P_APPROX;
    let p = fma(fma(r + c2, r, c1), r, c0);
    if EDGES { input.scale(step.entry(&TABLE) * p, step) } else { step.scaled_entry(&TABLE) * p }
}
