//! Writes traces of the f64 kernels into a folder, as the Gappa definitions that `math/prove` includes.
//!
//! Each kernel's fast path is there as FUNCTION-TIER-MACHINE. A family whose proofs take a kernel
//! apart has a module for those parts.

mod erf;
mod exp;
mod hyperbolic;
mod log;
mod pow;
mod softplus;
mod trig;

use std::path::PathBuf;

use truexp::internal::machine::{Machine, OneLane, VectorLane};
use truexp::internal::{Entry, Estimate, Kernel};
use truexp_emit::gappa::definitions;
use truexp_emit::graph::{Graph, Op};
use truexp_emit::trace::Traced;

/// NEON takes the same routes.
type Avx2 = VectorLane<true, 32>;
/// So does wasm.
type Sse2 = VectorLane<false, 0>;

/// Each trace's name and text.
type Traces = Vec<(String, String)>;

/// The two sums that a rounding test compares, as `lower` and `upper`, or else the `result`.
fn trace<M: Machine, const I: usize>(
    arguments: &[&'static str],
    work: impl Fn([Traced<f64, M>; I]) -> Estimate<f64, Traced<f64, M>>,
) -> String {
    let graph = Graph::default();
    let estimate = work(Traced::inputs(&graph, arguments));
    match estimate.passed.map(|passed| graph.node(passed.id)) {
        Some(test) if test.op == Op::SameBits => {
            definitions(&graph, &[("lower", test.operands[0]), ("upper", test.operands[1])])
        }
        _ => definitions(&graph, &[("result", estimate.value().id)]),
    }
}

/// The definitions of some results, from inputs of these names.
fn named<M: Machine, const I: usize, const O: usize>(
    inputs: [&'static str; I],
    results: [&str; O],
    work: impl Fn([Traced<f64, M>; I]) -> [Traced<f64, M>; O],
) -> String {
    let graph = Graph::default();
    let values = work(Traced::inputs(&graph, &inputs));
    definitions(&graph, &Vec::from_iter(results.into_iter().zip(values.map(|value| value.id))))
}

fn fast_paths<K: Kernel<f64, I> + Default, const I: usize>(entry: Entry) -> Traces {
    fn on<M: Machine, K: Kernel<f64, I> + Default, const I: usize>(entry: Entry) -> String {
        trace::<M, I>(entry.arguments, |x| K::default().fast_path(x))
    }
    let machines = [
        ("avx512", on::<VectorLane<true, 128>, K, I>(entry)),
        ("avx2", on::<Avx2, K, I>(entry)),
        ("sse2", on::<Sse2, K, I>(entry)),
        ("scalar", on::<OneLane<true>, K, I>(entry)),
        ("scalar-unfused", on::<OneLane<false>, K, I>(entry)),
    ];
    machines
        .map(|(machine, text)| (format!("{}-{}-{machine}", entry.name, entry.tier), text))
        .into()
}

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: gappa FOLDER"));
    let mut traces = [
        erf::parts(),
        softplus::parts(),
        exp::parts(),
        hyperbolic::parts(),
        log::parts(),
        pow::parts(),
        trig::parts(),
    ]
    .concat();
    macro_rules! add {
        ($tier:ident f64 $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            traces.extend(fast_paths::<$kernel, $arity>($entry));
        };
        ($($f32:tt)+) => {};
    }
    truexp::kernels!(any, any, add!);
    traces.into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
}
