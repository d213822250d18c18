//! The steps of sine and cosine, on each route.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::{Machine, VectorLane};
use truexp::internal::tangent::Sum;
use truexp::internal::{Lanes, ziv};
use truexp::math::trig::double_word::{Remainder, places, reduce_to_step, roundings};
use truexp::math::trig::reduction::{Reduced, reduce};
use truexp::math::trig::{fast, huge};
use truexp_emit::trace::Traced;

use crate::{Avx2, Sse2, Traces, named};

const REDUCED: [&str; 2] = ["exact_r", "exact_excess"];

fn route<M: Machine>(name: &str) -> Traces {
    let reduction = named::<M, _, _>(["x"], REDUCED, |[x]| {
        let (Reduced { r, excess, .. }, _) = reduce_to_step(x);
        [r, excess]
    });
    let huge = named::<M, _, _>(
        ["m", "first", "second", "third", "fourth"],
        REDUCED,
        |[m, entry @ ..]| {
            let Reduced { r, excess, .. } = huge::remainder(m, entry, places::<Traced<f64, M>>());
            [r, excess]
        },
    );
    let inputs = ["r", "excess", "s_hi", "s_lo", "c_hi", "c_lo"];
    let sum = named::<M, _, _>(
        inputs,
        ["exact_hi", "exact_lo", "exact_curve"],
        |[r, excess, s @ .., hi, lo]| {
            let remainder = Remainder::new(Reduced { z: r, r, excess });
            let Sum { line, curve } =
                remainder.after(DoubleWord { hi: s[0], lo: s[1] }, DoubleWord { hi, lo });
            [line.hi, line.lo, curve]
        },
    );
    let margin = named::<M, _, _>(
        ["hi", "lo", "curve", "doubt"],
        ["lower", "upper"],
        |[hi, lo, curve, doubt]| {
            let (y, margin) = Sum { line: DoubleWord { hi, lo }, curve }
                .enclose(roundings::<Traced<f64, M>>(), (!M::FUSED).then_some(doubt));
            ziv::ends(y, margin)
        },
    );
    [("reduction", reduction), ("huge", huge), ("sum", sum), ("margin", margin)]
        .map(|(step, text)| (format!("trig-{step}-{name}"), text))
        .into()
}

pub fn parts() -> Traces {
    let quarter = named::<Sse2, _, _>(["x"], REDUCED, |[x]| {
        let Reduced { r, excess, .. } = reduce(x, 0);
        [r, excess]
    });
    let either = |which| {
        named::<Sse2, _, _>(["r", "excess"], ["result"], |[r, excess]| {
            [fast::either(r.splat_bits(which), Reduced { z: r, r, excess })]
        })
    };
    let fast =
        [("trig-reduction-quarter", quarter), ("sine-of-r", either(0)), ("cosine-of-r", either(1))];
    [
        route::<VectorLane<true, 128>>("stride"),
        route::<Avx2>("step"),
        route::<Sse2>("unfused"),
        fast.map(|(name, text)| (name.into(), text)).into(),
    ]
    .concat()
}
