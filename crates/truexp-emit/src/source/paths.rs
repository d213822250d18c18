//! A kernel's two paths, as records and as the bodies of functions.

use std::marker::PhantomData;

use truexp::internal::machine::Machine;
use truexp::internal::{Estimate, Format, Interval, Kernel, Lanes};

use super::{Language, Tables, floats};
use crate::graph::{Graph, Id};
use crate::trace::Traced;

/// A machine in a host's own code, which may have traps unmasked.
#[derive(Clone, Copy)]
pub struct InHost<M>(PhantomData<M>);

impl<M: Machine> Machine for InHost<M> {
    const FUSED: bool = M::FUSED;
    const IS_SCALAR: bool = M::IS_SCALAR;
    const IN_LOOP: bool = M::IN_LOOP;
    const MAY_TRAP: bool = true;
    const SCALES: bool = M::SCALES;
    const REGISTER_TABLE_BYTES: usize = M::REGISTER_TABLE_BYTES;
}

/// The record of one path.
pub struct Path {
    pub graph: Graph,
    pub value: Id,
    pub passed: Option<Id>,
}

impl Path {
    pub fn fast<K: Kernel<F, I> + Default, F: Format, M: Machine, const I: usize>(
        arguments: &[&'static str],
    ) -> Self {
        let graph = Graph::default();
        let (value, passed) =
            ids(K::default().fast_path(Traced::<F, M>::inputs(&graph, arguments)));
        Self { graph, value, passed }
    }

    /// [`Kernel::joint`].
    pub fn joint<K: Kernel<F, I>, F: Format, M: Machine, const I: usize>(
        arguments: &[&'static str],
    ) -> Self {
        let graph = Graph::default();
        let value = K::joint(Traced::<F, M>::inputs(&graph, arguments)).id;
        Self { graph, value, passed: None }
    }

    /// Where a comparison with a NaN could trap, the kernel gets its padding in place of one.
    pub fn special_cases<K: Kernel<F, I> + Default, F: Format, M: Machine, const I: usize>(
        arguments: &[&'static str],
    ) -> Self {
        const { assert!(I == 1 || K::HANDLES_NAN) };
        let graph = Graph::default();
        let x = Traced::<F, M>::inputs::<I>(&graph, arguments);
        let estimate = if M::MAY_TRAP && !K::HANDLES_NAN {
            let is_number = x[0].abs().lt_bits(x[0].splat_bits(F::INFINITE + 1));
            let padded = Traced::select(is_number, x[0], x[0].number(K::PADDING[0]));
            let y = K::default().special_cases(if K::CLAMPS_NAN { x } else { [padded; I] });
            y.with_value(Traced::select(
                is_number,
                y.value(),
                x[0].splat_bits(u64::MAX >> (64 - F::WIDTH)),
            ))
        } else {
            K::default().special_cases(x)
        };
        let (value, passed) = ids(estimate);
        Self { graph, value, passed }
    }

    pub fn has_test(&self) -> bool {
        self.passed.is_some()
    }

    fn roots(&self) -> Vec<Id> {
        self.passed.into_iter().chain([self.value]).collect()
    }

    pub fn needs_f64(&self) -> bool {
        let needed = self.graph.needed(&self.roots(), |_| false);
        needed.iter().any(|&id| self.graph.node(id).width == 64)
    }

    /// Statements that return the path's value if the conditions of `domain` hold and it passes its test.
    pub fn body(
        &self,
        domain: &[String],
        otherwise: &str,
        language: Language,
        tables: &mut Tables,
    ) -> String {
        let in_loop = language == Language::C && domain.is_empty() && !self.has_test();
        let (mut text, names) =
            floats::statements(&self.graph, &self.roots(), language, in_loop, tables);
        let mut conditions = domain.to_vec();
        // Outside its domain, a path could trap. A GPU does better with one branch.
        if language == Language::C && !domain.is_empty() {
            text = format!("    if (!({})) return {otherwise};\n{text}", domain.join(" && "));
            conditions.clear();
        }
        conditions.extend(self.passed.map(|passed| names[&passed].clone()));
        let value = &names[&self.value];
        if conditions.is_empty() {
            format!("{text}    return {value};\n")
        } else {
            format!("{text}    return {} ? {value} : {otherwise};\n", conditions.join(" && "))
        }
    }
}

fn ids<F: Format, M: Machine>(estimate: Estimate<F, Traced<'_, F, M>>) -> (Id, Option<Id>) {
    (estimate.value().id, estimate.passed.map(|mask| mask.id))
}

/// Where the fast path serves, even under flush-to-zero: each argument with its interval, and then any
/// call of the function `joint`, which is safe only where those hold.
pub fn limits<K: Kernel<F, I>, F: Format, const I: usize>(
    arguments: &[&str],
    joint: &str,
) -> Vec<(String, Interval<F>)> {
    let unflushed = |domain: Interval<F>| {
        if K::HEEDS_SUBNORMALS { domain.from(2 * F::LEAST_NORMAL) } else { domain }
    };
    let each = arguments.iter().map(|&x| x.to_owned()).zip(K::FAST_DOMAIN.map(unflushed));
    each.chain(K::JOINT_DOMAIN.map(|domain| (format!("{joint}({})", arguments.join(", ")), domain)))
        .collect()
}

/// Those, as conditions on scalars.
pub fn conditions<F: Format>(limits: &[(String, Interval<F>)], language: Language) -> Vec<String> {
    let (width, mut conditions) = (F::WIDTH, Vec::new());
    for (x, domain) in limits {
        if let Some(ceiling) = domain.ceiling {
            conditions
                .push(format!("truexp_bits{width}({x}) < {}", language.integer(ceiling, width)));
        }
        if !domain.is_symmetric {
            let [start, len] = [domain.start, domain.len].map(|bits| language.integer(bits, width));
            conditions.push(format!("truexp_bits{width}({x}) - {start} < {len}"));
            continue;
        }
        let (size, limit) =
            (floats::size(x, width, language), |bits| floats::size_limit(bits, width, language));
        conditions.push(format!("{size} < {}", limit(domain.start + domain.len)));
        if domain.start > 0 {
            conditions.push(format!("{size} >= {}", limit(domain.start)));
        }
    }
    conditions
}

/// An argument's domain, for a comment.
pub fn in_words<F: Format>(x: &str, domain: Interval<F>) -> String {
    let [least, bound] = [domain.start, domain.start + domain.len].map(F::from_pattern);
    match domain.ceiling.map(F::from_pattern) {
        Some(floor) => format!("{floor:?} < {x} < {bound:?}"),
        None if !domain.is_symmetric => format!("{least:?} <= {x} < {bound:?}"),
        None if domain.start == 0 => format!("|{x}| < {bound:?}"),
        None => format!("{least:?} <= |{x}| < {bound:?}"),
    }
}

#[cfg(test)]
mod tests {
    use truexp::internal::machine::{LoopBody, OneLane, VectorLane};

    use super::*;
    use crate::graph::Op;

    /// Panics if any operation of any kernel is `faulty`.
    fn none_is(faulty: fn(&Graph, Id) -> bool) {
        fn has<K: Kernel<F, I> + Default, F: Format, M: Machine, const I: usize>(
            faulty: fn(&Graph, Id) -> bool,
        ) -> bool {
            let arguments = &["x", "y"][..I];
            [Path::fast::<K, F, M, I>(arguments), Path::special_cases::<K, F, M, I>(arguments)]
                .iter()
                .any(|path| {
                    let needed = path.graph.needed(&path.roots(), |_| false);
                    needed.into_iter().any(|id| faulty(&path.graph, id))
                })
        }
        let mut found = Vec::new();
        macro_rules! on_each_machine {
            ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
                if has::<$kernel, $float, OneLane<true>, $arity>(faulty)
                    || has::<$kernel, $float, LoopBody<true>, $arity>(faulty)
                    || has::<$kernel, $float, VectorLane<true, 32>, $arity>(faulty)
                {
                    found.push(stringify!($tier $float $name));
                }
            };
        }
        truexp::kernels!(any, any, on_each_machine!);
        assert!(found.is_empty(), "{found:?}");
    }

    /// For AArch64, LLVM 22 turns that into one instruction, which gives a zero the other sign.
    #[test]
    fn no_kernel_negates_the_result_of_an_fma() {
        none_is(|graph, id| {
            let node = graph.node(id);
            node.op == Op::Neg && graph.node(node.operands[0]).op == Op::Fused
        });
    }

    /// Whether a compiler can see that the sign bit is set.
    fn is_plainly_negative(graph: &Graph, id: Id) -> bool {
        let node = graph.node(id);
        let operand = |i: usize| is_plainly_negative(graph, node.operands[i]);
        match node.op {
            Op::Constant(pattern) => pattern >> (node.width - 1) == 1,
            Op::Neg => graph.is_magnitude(node.operands[0]),
            Op::OrBits | Op::MinBits => operand(0) || operand(1),
            Op::AndBits | Op::Max | Op::MinUnsigned => operand(0) && operand(1),
            Op::Select => operand(1) && operand(2),
            _ => false,
        }
    }

    /// LLVM 23 takes the sign bit of that to be both set and clear, and folds comparisons wrongly.
    #[test]
    fn no_kernel_takes_the_magnitude_of_a_plainly_negative_number() {
        none_is(|graph, id| {
            graph.is_magnitude(id) && is_plainly_negative(graph, graph.node(id).operands[0])
        });
    }
}
