//! Writes the f64 kernels into a folder, as the Gappa definitions that `math/prove` includes.

use std::path::PathBuf;

use truexp::internal::exact::{Bracket, Sum, raise};
use truexp::internal::{Kernel, exp};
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
fn exact<K: Kernel<f64>, M: Machine>() -> String {
    let graph = Graph::default();
    let estimate = K::estimate::<_, false>(Traced::<f64, M>::input(&graph, "x"));
    let test = graph.node(estimate.settled.expect("the exact tier has a test").id);
    definitions(&graph, &[("lower", test.operands[0]), ("upper", test.operands[1])])
}

/// The same two, as the path for edges makes them from the kernel's sum.
fn raised<M: Machine>() -> String {
    let graph = Graph::default();
    let [hi, lo, floor] = ["hi", "lo", "floor"].map(|name| Traced::<f64, M>::input(&graph, name));
    let (lower, upper) = f64::bracket_raised(raise(Sum { hi, lo }, floor), floor);
    definitions(&graph, &[("lower", lower.id), ("upper", upper.id)])
}

fn fast<K: Kernel<f64>>() -> String {
    let graph = Graph::default();
    let estimate = K::estimate::<_, false>(Traced::<f64, Avx2>::input(&graph, "x"));
    definitions(&graph, &[("result", estimate.value.id)])
}

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: gappa FOLDER"));
    let kernels = [
        ("exp-avx512", exact::<exp::Exact, Avx512>()),
        ("exp-avx2", exact::<exp::Exact, Avx2>()),
        ("exp-scalar", exact::<exp::Exact, ScalarWithFma>()),
        ("exp-scalar-unfused", exact::<exp::Exact, ScalarWithoutFma>()),
        ("exp-sse2", exact::<exp::Exact, Sse2>()),
        ("raised-avx2", raised::<Avx2>()),
        ("raised-sse2", raised::<Sse2>()),
        ("exp-fast", fast::<exp::Fast>()),
    ];
    kernels.into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
}
