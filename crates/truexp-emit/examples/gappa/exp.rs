//! The parts of the exp family's kernels that have proofs of their own.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::{Machine, OneLane};
use truexp::internal::{Estimate, Kernel, ziv};
use truexp::math::exp::base::Base;
use truexp::math::exp::double_word::lower_bound;
use truexp::math::exp::exact::{test_lower_bound, test_raised};
use truexp::math::exp::{E, Ten, Two, of_sum};
use truexp::math::expm1;
use truexp::math::expm1::exact::{away_from_zero, near_zero};
use truexp_emit::gappa::definitions;
use truexp_emit::graph::Graph;
use truexp_emit::trace::Traced;

use crate::{Avx2, Sse2, Traces, trace};

/// The sum that special cases, expm1 and directed rounding start from, where the fast path has another.
fn in_memory<M: Machine>(suffix: &str) -> Traces {
    fn of<B: Base<f64>, M: Machine>() -> String {
        trace::<M, 1>(&["x"], |[x]| test_lower_bound(lower_bound::<B, _>(x).1))
    }
    [("exp", of::<E, M>()), ("exp2", of::<Two, M>()), ("exp10", of::<Ten, M>())]
        .map(|(name, text)| (format!("{name}-in-memory{suffix}"), text))
        .into()
}

/// The steps that follow such a sum.
fn after_the_sum<M: Machine>(suffix: &str) -> Traces {
    let raised = trace::<M, 3>(&["hi", "lo", "floor"], |[hi, lo, floor]| {
        test_raised(DoubleWord { hi, lo }, floor)
    });
    let far = trace::<M, 3>(&["hi", "lo", "m"], |[hi, lo, m]| {
        let (y, margin) = away_from_zero(DoubleWord { hi, lo }, m);
        ziv::within(y, margin)
    });
    let near = trace::<M, 1>(&["x"], |[x]| {
        let (y, margin) = near_zero(x);
        ziv::within(y, margin)
    });
    [("raised", raised), ("expm1-far", far), ("expm1-near", near)]
        .map(|(name, text)| (format!("{name}{suffix}"), text))
        .into()
}

/// `fast` expm1 before it is scaled, with m as `given0`.
fn expm1_unscaled() -> String {
    let graph = Graph::default();
    let estimate = expm1::Fast.fast_path([Traced::<f64, Avx2>::input(&graph, "x")]);
    definitions(&graph, &[("result", graph.node(estimate.value().id).operands[0])])
}

pub fn parts() -> Traces {
    let with_low = trace::<Avx2, 2>(&["x", "low"], |[hi, lo]| {
        Estimate::certain(of_sum::fast(DoubleWord { hi, lo }))
    });
    let others = [("exp-with-low", with_low), ("expm1-unscaled", expm1_unscaled())];
    let others = others.map(|(name, text)| (name.to_owned(), text)).into();
    [
        in_memory::<Avx2>(""),
        in_memory::<OneLane<true>>("-scalar"),
        after_the_sum::<Avx2>(""),
        after_the_sum::<Sse2>("-unfused"),
        others,
    ]
    .concat()
}
