//! Chooses where C needs a barrier, so that no flag lets its compiler change a result.
//!
//! `templates/inline.h` defines them. A seal is always there, and a guard only under loose flags.

use super::Language;
use crate::graph::{Graph, Id, Node, Op};

/// The node's value, if it is a constant.
pub fn constant(node: &Node) -> Option<f64> {
    match (&node.op, node.width) {
        (&Op::Constant(pattern), 32) => Some(f32::from_bits(pattern as u32).into()),
        (&Op::Constant(pattern), _) => Some(f64::from_bits(pattern)),
        _ => None,
    }
}

/// Whether the operation works on numbers, and not on their bits.
fn is_arithmetic(op: &Op) -> bool {
    use Op::{Add, Convert, Div, Fused, Le, Lt, Max, Mul, Neg, Sqrt, Sub, Trunc};
    matches!(
        op,
        Op::IntegerValue
            | Add
            | Sub
            | Mul
            | Div
            | Neg
            | Sqrt
            | Trunc
            | Fused
            | Max
            | Convert
            | Lt
            | Le
    )
}

/// The barriers of one function.
pub struct Barriers<'a> {
    graph: &'a Graph,
    needed: &'a [Id],
    roots: &'a [Id],
    in_loop: bool,
}

impl<'a> Barriers<'a> {
    /// For the `needed` nodes, of which the caller gets `roots`. `in_loop` rules out `asm`, which
    /// would stop a loop from vectorising.
    pub fn new(graph: &'a Graph, needed: &'a [Id], roots: &'a [Id], in_loop: bool) -> Self {
        Self { graph, needed, roots, in_loop }
    }

    /// A constant, by its bits: `-fsingle-precision-constant` would round a decimal.
    pub fn constant(&self, id: Id, pattern: u64) -> String {
        let width = self.graph.node(id).width;
        let bits = Language::C.integer(pattern, width);
        if self.is_sealed_constant(id) {
            format!("truexp_sealed_constant{width}({bits})")
        } else {
            format!("truexp_constant{width}(loose, {bits})")
        }
    }

    /// Whether the node is the constant arm of a selection that arithmetic follows. A compiler that
    /// knew it would do that arithmetic on each arm, and so on the value that the selection keeps
    /// out, which may trap. A loop seals it once, where it would seal the selection every time.
    pub fn is_sealed_constant(&self, id: Id) -> bool {
        let is_constant = |&id: &Id| constant(&self.graph.node(id)).is_some();
        is_constant(&id)
            && self.users(id).any(|(user, Node { op, operands, .. })| {
                matches!(op, Op::Select | Op::Max | Op::MinBits | Op::MinUnsigned)
                    && !operands[operands.len() - 2..].iter().all(is_constant)
                    && self.reaches_arithmetic(user)
            })
    }

    /// A node's value as a term of a sum, into which contraction would fuse a product. An argument
    /// may be the caller's product.
    pub fn term(&self, id: Id, value: &str) -> String {
        match self.without_signs(id) {
            Op::Mul | Op::Input(_) => self.seal(id, value),
            _ => value.to_owned(),
        }
    }

    /// What a node's variable is set to.
    pub fn result(&self, id: Id, expression: String) -> String {
        let Node { op, width, .. } = self.graph.node(id);
        let is_root = self.roots.contains(&id);
        let meets_floats = is_root
            || is_arithmetic(&op)
            || matches!(op, Op::Input(_))
            || self.users(id).any(|(_, user)| is_arithmetic(&user.op));
        if is_root && self.without_signs(id) == Op::Mul {
            // The caller may add to it.
            self.seal(id, &expression)
        } else if meets_floats {
            format!("truexp_guard{width}(loose, {expression})")
        } else {
            expression
        }
    }

    fn seal(&self, id: Id, value: &str) -> String {
        let kind = if self.in_loop { "seal" } else { "pin" };
        format!("truexp_{kind}{}({value})", self.graph.node(id).width)
    }

    fn users(&self, id: Id) -> impl Iterator<Item = (Id, Node)> {
        let nodes = self.needed.iter().map(|&user| (user, self.graph.node(user)));
        nodes.filter(move |(_, node)| node.operands.contains(&id))
    }

    fn reaches_arithmetic(&self, id: Id) -> bool {
        self.users(id).any(|(user, node)| is_arithmetic(&node.op) || self.reaches_arithmetic(user))
    }

    /// The operation that made the node's magnitude.
    fn without_signs(&self, id: Id) -> Op {
        let node = self.graph.node(id);
        if node.op == Op::Neg { self.without_signs(node.operands[0]) } else { node.op }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clamps_bound_is_sealed_if_arithmetic_follows() {
        let graph = Graph::default();
        let add =
            |op, operands: &[Id]| graph.add(Node { op, operands: operands.to_vec(), width: 32 });
        let (x, bound) = (add(Op::Input("x"), &[]), add(Op::Constant(0x42d0_0000), &[]));
        let clamped = add(Op::Select, &[add(Op::LtBits, &[x, bound]), x, bound]);
        let square = add(Op::Mul, &[add(Op::AddBits, &[clamped, x]); 2]);
        for (root, is_sealed) in [(clamped, false), (square, true)] {
            let (roots, needed) = ([root], graph.needed(&[root], |_| false));
            assert_eq!(
                Barriers::new(&graph, &needed, &roots, true).is_sealed_constant(bound),
                is_sealed
            );
        }
    }
}
