//! Writes the f64 kernels into a folder, as the Gappa definitions that `math/prove` includes.

use std::path::PathBuf;

use truexp::internal::exact::{Bracket, Sum, raise};
use truexp::internal::grids::InMemory;
use truexp::internal::power::{Base, Exact, Fast, Quick};
use truexp::internal::{Estimate, Kernel, exp, exp2, exp10, expm1};
use truexp_emit::gappa::definitions;
use truexp_emit::graph::Graph;
use truexp_emit::trace::{Like, Machine, Traced};

type Avx512 = Like<8, true, 128>;
/// NEON takes the same route.
type Avx2 = Like<4, true, 32>;
type ScalarWithFma = Like<1, true, 0>;
type ScalarWithoutFma = Like<1, false, 0>;
/// So does wasm.
type Sse2 = Like<2, false, 0>;

/// The two sums that the rounding test compares.
fn test_of<M: Machine>(kernel: impl Fn(Traced<f64, M>) -> Estimate<f64, Traced<f64, M>>) -> String {
    let graph = Graph::default();
    let estimate = kernel(Traced::input(&graph, "x"));
    let test = graph.node(estimate.settled.expect("the exact tier has a test").id);
    definitions(&graph, &[("lower", test.operands[0]), ("upper", test.operands[1])])
}

fn exact<B: Base, M: Machine>() -> String {
    test_of::<M>(|x| Exact::<B>::estimate::<_, false>(x))
}

/// The same two, as the path for edges makes them from the kernel's sum.
fn raised<M: Machine>() -> String {
    let graph = Graph::default();
    let [hi, lo, floor] = ["hi", "lo", "floor"].map(|name| Traced::<f64, M>::input(&graph, name));
    let (lower, upper) = f64::bracket_raised::<_, 256>(raise(Sum { hi, lo }, floor), floor);
    definitions(&graph, &[("lower", lower.id), ("upper", upper.id)])
}

fn fast<K: Kernel<f64>>() -> String {
    let graph = Graph::default();
    let estimate = K::estimate::<_, false>(Traced::<f64, Avx2>::input(&graph, "x"));
    definitions(&graph, &[("result", estimate.value.id)])
}

/// `fast` exp with a low part, as `gaussian` calls it.
fn fast_with_low() -> String {
    let graph = Graph::default();
    let [x, low] = ["x", "low"].map(|name| Traced::<f64, Avx2>::input(&graph, name));
    definitions(&graph, &[("result", f64::power::<exp::E, _, false>(x, Some(low), 0.0).id)])
}

/// The two sums that exact expm1 compares: away from zero, from exp's sum, and near zero.
fn expm1_exact<M: Machine>() -> [String; 2] {
    let graph = Graph::default();
    let [x, hi, lo, m] = ["x", "hi", "lo", "m"].map(|name| Traced::<f64, M>::input(&graph, name));
    [expm1::away_from_zero(Sum { hi, lo }, m), expm1::near_zero(x)].map(|enclosure| {
        let (lower, upper) = expm1::bracket(enclosure);
        definitions(&graph, &[("lower", lower.id), ("upper", upper.id)])
    })
}

/// The sum before it is scaled, with m as `given0`.
fn expm1_fast() -> String {
    let graph = Graph::default();
    let estimate = expm1::Fast::estimate::<_, false>(Traced::<f64, Avx2>::input(&graph, "x"));
    definitions(&graph, &[("result", graph.node(estimate.value.id).operands[0])])
}

fn power<B: Base>(name: &str) -> Vec<(String, String)> {
    let kernels = [
        ("avx512", exact::<B, Avx512>()),
        ("avx2-usual", exact::<B, Avx2>()),
        // The sum that the path for edges, expm1 and directed rounding start from.
        ("avx2", test_of::<Avx2>(|x| B::DOUBLE.tested::<InMemory, 256, _, false>(x))),
        ("scalar", exact::<B, ScalarWithFma>()),
        ("scalar-unfused", exact::<B, ScalarWithoutFma>()),
        ("sse2", exact::<B, Sse2>()),
        ("fast", fast::<Fast<B>>()),
    ];
    kernels.map(|(route, text)| (format!("{name}-{route}"), text)).into()
}

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: gappa FOLDER"));
    let ([far, near], [far_unfused, near_unfused]) = (expm1_exact::<Avx2>(), expm1_exact::<Sse2>());
    let others = [
        ("raised", raised::<Avx2>()),
        ("raised-unfused", raised::<Sse2>()),
        ("gaussian", fast_with_low()),
        ("expm1-far", far),
        ("expm1-far-unfused", far_unfused),
        ("expm1-near", near),
        ("expm1-near-unfused", near_unfused),
        ("expm1-fast", expm1_fast()),
    ];
    let kernels = [
        power::<exp::E>("EXP"),
        power::<exp2::Two>("EXP2"),
        power::<exp10::Ten>("EXP10"),
        others.map(|(name, text)| (name.to_owned(), text)).into(),
    ];
    kernels
        .concat()
        .into_iter()
        .try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
}
