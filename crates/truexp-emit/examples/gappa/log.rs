//! The logarithms' steps after their reduction, on each route.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::Machine;
use truexp::internal::ziv::Enclosure;
use truexp::internal::{Estimate, Lanes, ziv};
use truexp::math::log::double_word::{Reduced, evaluate};
use truexp::math::log::fast::by_quotient;
use truexp::math::log::functions::Logarithm;
use truexp::math::log::routes::{Entry, InMemory, Route, Sixteen};
use truexp::math::log::{E, OnePlus, Ten, Two};
use truexp_emit::gappa::{definitions, dyadic};
use truexp_emit::graph::Graph;
use truexp_emit::trace::Traced;

use crate::{Avx2, Sse2, Traces, trace};

/// A route whose polynomial is `given0`. Apart from that, each proof is quick.
struct Opaque<R>(R);

impl<R: Route<f64>> Route<f64> for Opaque<R> {
    const INDEX_BITS: u32 = R::INDEX_BITS;
    const LN2: [f64; 2] = R::LN2;
    const LO_SCALE: f64 = R::LO_SCALE;
    const SPLITS_SQUARE: bool = R::SPLITS_SQUARE;
    const IS_STRICT: bool = R::IS_STRICT;
    const ERROR: [f64; 2] = R::ERROR;

    fn lookup<V: Lanes<f64>>(index: &V) -> Entry<V> {
        R::lookup(index)
    }
    fn polynomial<V: Lanes<f64>>(r: V) -> V {
        r.shr_bits(0)
    }
}

/// The test's two sums, with their low words, and the weight and the factor of its margin.
fn sum<L: Logarithm, R: Route<f64>, M: Machine>() -> String {
    let graph = Graph::default();
    let [e, hi, lo, r, d] =
        Traced::<f64, M>::inputs(&graph, &["e", "entry_hi", "entry_lo", "r", "d"]);
    let reduced = Reduced { e, entry: DoubleWord { hi, lo }, r, d: L::ADDS_ONE.then_some(d) };
    let Enclosure { y, weight, factor } = evaluate::<L, Opaque<R>, f64, _>(reduced);
    let sums = graph
        .node(ziv::within_product(y, weight, factor).passed.expect("it is a test").id)
        .operands;
    let low_word = |i: usize| graph.node(sums[i]).operands[1];
    let results = [
        ("weight", weight.id),
        ("lower_lo", low_word(0)),
        ("upper_lo", low_word(1)),
        ("lower", sums[0]),
        ("upper", sums[1]),
    ];
    format!("#define MARGIN_FACTOR {}\n{}", dyadic(factor), definitions(&graph, &results))
}

/// A route's polynomial, and the sum of each function.
fn route<R: Route<f64>, M: Machine>(name: &str) -> Traces {
    let polynomial = trace::<M, 1>(&["r"], |[r]| Estimate::certain(R::polynomial(r)));
    [
        ("log-polynomial", polynomial),
        ("log", sum::<E, R, M>()),
        ("log2", sum::<Two, R, M>()),
        ("log10", sum::<Ten, R, M>()),
        ("log1p", sum::<OnePlus, R, M>()),
    ]
    .map(|(function, text)| (format!("{function}-{name}"), text))
    .into()
}

/// `fast`, after its reduction.
fn fast<L: Logarithm>(name: &str) -> (String, String) {
    (
        format!("{name}-of-f"),
        trace::<Sse2, 2>(&["e", "f"], |[e, f]| Estimate::certain(by_quotient::<L, _>(e, f))),
    )
}

pub fn parts() -> Traces {
    let fine = route::<InMemory<true>, Avx2>("fine");
    assert!(fine == route::<InMemory<true, true>, Avx2>("fine"), "`fast` pow takes the same steps");
    [
        route::<Sixteen, Avx2>("registers"),
        route::<InMemory, Avx2>("memory"),
        route::<InMemory, Sse2>("memory-unfused"),
        fine,
        route::<InMemory<true>, Sse2>("fine-unfused"),
        vec![fast::<E>("log"), fast::<Two>("log2"), fast::<Ten>("log10"), fast::<OnePlus>("log1p")],
    ]
    .concat()
}
