//! erf and ln erfc beside each entry of their tables.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::Machine;
use truexp::internal::tangent::Sum;
use truexp::internal::ziv;
use truexp::math::erf::pieces::{OF_ERF, OF_LOG_ERFC, ROUNDINGS, beside, enclosure};
use truexp_emit::gappa::dyadic;

use crate::{Avx2, Sse2, Traces, named};

/// ln erfc's slope is tilted before it is c.
fn inputs(is_tilted: bool) -> [&'static str; 13] {
    let [hi, lo] = if is_tilted { ["t_hi", "t_lo"] } else { ["c_hi", "c_lo"] };
    ["s_hi", "s_lo", hi, lo, "q0", "q1", "q2", "q3", "q4", "q5", "q6", "q7", "r"]
}

fn sum<const STRICT: bool, M: Machine>(is_tilted: bool) -> String {
    let results = ["exact_hi", "exact_lo", "exact_curve"];
    named::<M, _, _>(inputs(is_tilted), results, |[entry @ .., r]| {
        let piece = entry.as_chunks().0.try_into().expect("it has three fours");
        let Sum { line, curve } = beside::<STRICT, _>(piece, r, is_tilted.then(|| -r));
        [line.hi, line.lo, curve]
    })
}

fn route<M: Machine>(suffix: &str) -> Traces {
    let margin = named::<M, _, _>(["hi", "lo", "curve"], ["lower", "upper"], |[hi, lo, curve]| {
        let (y, margin) = Sum { line: DoubleWord { hi, lo }, curve }.enclose(ROUNDINGS, None);
        ziv::ends(y, margin)
    });
    let weight =
        named::<M, _, _>(["hi", "lo", "curve"], ["sum", "exact_weight"], |[hi, lo, curve]| {
            let w = enclosure(Sum { line: DoubleWord { hi, lo }, curve });
            [w.y.hi, w.weight]
        });
    let mut traces =
        vec![(format!("erf-margin{suffix}"), margin), (format!("erfc-weight{suffix}"), weight)];
    for (name, table, is_tilted) in [("erf", &OF_ERF, false), ("erfc", &OF_LOG_ERFC, true)] {
        for (j, entry) in table.0.iter().enumerate() {
            let numbers = inputs(is_tilted).into_iter().zip(entry.as_flattened());
            let numbers =
                numbers.map(|(name, &value)| format!("#define {name} ({})\n", dyadic(value)));
            let text = numbers.chain([sum::<false, M>(is_tilted)]).collect();
            traces.push((format!("{name}-{j}{suffix}"), text));
        }
    }
    traces
}

pub fn parts() -> Traces {
    assert!(sum::<true, Sse2>(true) == sum::<false, Avx2>(true), "gelu takes the same steps");
    [route::<Avx2>(""), route::<Sse2>("-unfused")].concat()
}
