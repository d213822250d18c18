//! The record of a kernel's operations.

use std::cell::RefCell;

/// A node's place in its graph. Operands always come before their users.
pub type Id = usize;

/// What a node computes. Most are methods of `Lanes`, under the same name.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Op {
    Input(&'static str),
    /// A bit pattern.
    Constant(u64),
    Add,
    Sub,
    Mul,
    Div,
    Neg,
    Sqrt,
    Trunc,
    Fused,
    Max,
    ScaleByFloor,
    /// To the node's width, from the other one.
    Convert,
    NarrowBits,
    AddBits,
    SubBits,
    AndBits,
    OrBits,
    IntegerValue,
    MinBits,
    MinUnsigned,
    ShlBits(u32),
    ShrBits(u32),
    /// The bit patterns of the table.
    Lookup(Vec<u64>),
    Lt,
    Le,
    SameBits,
    LtBits,
    Both,
    Either,
    Select,
}

/// One operation.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<O = Op> {
    /// What it computes.
    pub op: O,
    /// From what.
    pub operands: Vec<Id>,
    /// The bits of the type that it works in.
    pub width: u32,
}

/// Operations in the order that they ran, each recorded once.
#[derive(Debug)]
pub struct Graph<O = Op>(RefCell<Vec<Node<O>>>);

impl<O> Default for Graph<O> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<O: Clone + PartialEq> Graph<O> {
    /// Moves the nodes to a new graph.
    pub fn take(&self) -> Self {
        Self(self.0.take().into())
    }

    /// Records a node, unless an equal one exists.
    pub fn add(&self, node: Node<O>) -> Id {
        let mut nodes = self.0.borrow_mut();
        nodes.iter().position(|known| *known == node).unwrap_or_else(|| {
            nodes.push(node);
            nodes.len() - 1
        })
    }

    /// A node.
    pub fn node(&self, id: Id) -> Node<O> {
        self.0.borrow()[id].clone()
    }

    /// `roots` and all that they need, in order, without looking behind nodes that are `opaque`.
    pub fn needed(&self, roots: &[Id], opaque: impl Fn(Id) -> bool) -> Vec<Id> {
        let mut needed = std::collections::BTreeSet::new();
        let mut pending = roots.to_vec();
        while let Some(id) = pending.pop() {
            if needed.insert(id) && !opaque(id) {
                pending.extend(self.node(id).operands);
            }
        }
        needed.into_iter().collect()
    }
}

impl Graph {
    /// The tables that share a look-up's index, which one load can read as the columns of one table,
    /// and its own place among them.
    pub fn columns(&self, needed: &[Id], lookup: Id) -> (Vec<Vec<u64>>, usize) {
        let table = |id: Id| match self.node(id) {
            Node { op: Op::Lookup(table), operands, .. } => Some((operands, table)),
            _ => None,
        };
        let (index, own) = table(lookup).expect("it is a look-up");
        let shares = |(other, column): &(_, Vec<_>)| *other == index && column.len() == own.len();
        let columns: Vec<_> = needed
            .iter()
            .filter_map(|&id| table(id).filter(shares))
            .map(|(_, column)| column)
            .collect();
        let place = columns.iter().position(|column| *column == own).unwrap_or_default();
        (columns, place)
    }

    /// Whether a node clears the sign of another.
    pub fn is_magnitude(&self, id: Id) -> bool {
        let node = self.node(id);
        let mask = Op::Constant(u64::MAX >> (65 - node.width));
        node.op == Op::AndBits && self.node(node.operands[1]).op == mask
    }
}
