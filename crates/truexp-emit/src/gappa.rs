//! Prints a trace's f64 arithmetic as Gappa definitions.
//!
//! Gappa knows no tables and no bit operations. Their results become the variables `given0`,
//! `given1` and so on, in the order that the kernel computed them, and a proof states what it
//! assumes about each.

use std::collections::HashMap;
use std::fmt::Write;

use crate::graph::{Graph, Id, Op};

/// Defines each of `results` as the exact value that its node rounds.
pub fn definitions(graph: &Graph, results: &[(&str, Id)]) -> String {
    let roots: Vec<_> = results.iter().map(|&(_, id)| id).collect();
    let mut text = String::from("@rnd = float<ieee_64, ne>;\n");
    let mut names = HashMap::new();
    let mut given = 0..;
    for id in graph.needed(&roots, |id| is_given(graph, id)) {
        let node = graph.node(id);
        assert_eq!(node.width, 64, "only f64 kernels need a proof");
        let name = match node.op {
            Op::Input(name) => name.to_owned(),
            Op::Constant(bits) => dyadic(f64::from_bits(bits)),
            Op::AndBits if graph.is_magnitude(id) => format!("|{}|", names[&node.operands[0]]),
            _ if is_given(graph, id) => format!("given{}", given.next().unwrap_or_default()),
            Op::Neg => format!("(-{})", names[&node.operands[0]]),
            op => {
                let operand = |i: usize| &names[&node.operands[i]];
                let exact = match op {
                    Op::Add => format!("{} + {}", operand(0), operand(1)),
                    Op::Sub => format!("{} - {}", operand(0), operand(1)),
                    Op::Mul => format!("{} * {}", operand(0), operand(1)),
                    Op::Div => format!("{} / {}", operand(0), operand(1)),
                    _ => format!("{} * {} + {}", operand(0), operand(1), operand(2)),
                };
                if let Some((name, _)) = results.iter().find(|&&(_, root)| root == id) {
                    let _ = writeln!(text, "{name} = {exact};");
                }
                let _ = writeln!(text, "v{id} = rnd({exact});");
                format!("v{id}")
            }
        };
        names.insert(id, name);
    }
    text
}

/// Whether a node is not arithmetic, or is arithmetic on table entries alone, which Sollya lists.
fn is_given(graph: &Graph, id: Id) -> bool {
    let node = graph.node(id);
    let is_arithmetic =
        matches!(node.op, Op::Add | Op::Sub | Op::Mul | Op::Div | Op::Neg | Op::Fused);
    !(is_arithmetic || graph.is_magnitude(id))
        || node.operands.iter().all(|&id| matches!(graph.node(id).op, Op::Lookup(_)))
}

/// A finite number as `MANTISSAbEXPONENT`. The mantissa is odd, as in the proofs, since Gappa takes
/// two spellings of a number to be two values.
pub fn dyadic(value: f64) -> String {
    let field = (value.to_bits() >> 52 & 0x7ff) as u32;
    let mantissa = value.to_bits() & ((1 << 52) - 1) | u64::from(field != 0) << 52;
    let zeros = mantissa.lowest_one().unwrap_or(0);
    let sign = if value < 0.0 { "-" } else { "" };
    format!("{sign}{}b{}", mantissa >> zeros, (field.max(1) + zeros) as i32 - 1075)
}
