//! The `fast` tier, after reduction: t + t·p(u), with an error under 1 ulp.

use super::edges::Input;
use super::step::{Powers, Step};
use crate::constants::fast::{P_F32, P_F64, T_F32, T_F64};
use crate::float::Format;
use crate::lanes::{Lanes, fma};

/// s · 2^(j/8), with s chosen so that every entry is nearly exact.
pub const SINGLES: Powers<f32, 8> = Powers::singles(T_F32);
/// s · 2^(j/16), likewise.
pub const DOUBLES: Powers<f64, 16> = Powers::doubles(T_F64);

/// e^u / s − 1. `rough` is within 1e-6 of u, and ready a step sooner.
#[inline(always)]
pub fn single<V: Lanes<f32>>(u: V, rough: V) -> V {
    let [c0, c1, c2, c3] = P_F32;
    fma(fma(fma(rough, c3, c2), u, c1), u, c0)
}

/// e^u − 1, in three steps.
#[inline(always)]
pub fn double<V: Lanes<f64>>(u: V) -> V {
    let [c2, c3, c4, c5, c6] = P_F64;
    let square = u * u;
    let low = fma(square, fma(u, c3, c2), u);
    fma(square * square, fma(square, c6, fma(u, c5, c4)), low)
}

/// 2^k · t · (1 + p).
#[inline(always)]
pub fn reconstruct<F: Format, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
    table: &'static Powers<F, N>,
    p: V,
) -> V {
    if EDGES {
        let t = step.entry(table);
        input.scale(fma(t, p, t), step)
    } else {
        let t = step.scaled_entry(table);
        fma(t, p, t)
    }
}
