//! Words that record what an accurate path does to them.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use truexp::internal::Word;

use crate::graph::{Graph, Id, Node};

/// What a node of an accurate path computes. Most are methods of `Word`, under the same name.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum WordOp {
    /// The argument of that name.
    Input(&'static str),
    Constant(u128),
    Add,
    Sub,
    Mul,
    BitAnd,
    BitOr,
    BitXor,
    Not,
    MulHigh,
    ShlBy,
    ShrBy,
    LeadingZeros,
    Sign,
    IsZero,
    Choose,
    /// The table's words.
    Lookup(Vec<u128>),
}

// `Word::new` has no argument through which to reach a graph.
thread_local!(static GRAPH: Graph<WordOp> = Graph::default());

/// A word of `BITS` bits.
#[derive(Clone, Copy)]
pub struct TracedWord<const BITS: usize>(Id);

impl<const BITS: usize> TracedWord<BITS> {
    /// The record of a function of the named arguments, and the node of its result.
    pub fn trace<const I: usize>(
        arguments: &[&'static str],
        function: impl FnOnce([Self; I]) -> Option<Self>,
    ) -> Option<(Graph<WordOp>, Id)> {
        let result =
            function(std::array::from_fn(|i| Self::record(WordOp::Input(arguments[i]), &[])));
        let graph = GRAPH.with(Graph::take);
        Some((graph, result?.0))
    }

    fn record(op: WordOp, operands: &[Self]) -> Self {
        let operands = operands.iter().map(|word| word.0).collect();
        Self(GRAPH.with(|graph| graph.add(Node { op, operands, width: BITS as u32 })))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),+) => {$(
        impl<const BITS: usize> $trait for TracedWord<BITS> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::record(WordOp::$trait, &[self, other])
            }
        }
    )+};
}

operators!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const BITS: usize> Not for TracedWord<BITS> {
    type Output = Self;
    fn not(self) -> Self {
        Self::record(WordOp::Not, &[self])
    }
}

impl<const BITS: usize> Shl<usize> for TracedWord<BITS> {
    type Output = Self;
    fn shl(self, by: usize) -> Self {
        self.shl_by(Self::new(by as u128))
    }
}

impl<const BITS: usize> Shr<usize> for TracedWord<BITS> {
    type Output = Self;
    fn shr(self, by: usize) -> Self {
        self.shr_by(Self::new(by as u128))
    }
}

impl<const BITS: usize> Word for TracedWord<BITS> {
    const BITS: usize = BITS;

    fn new(value: u128) -> Self {
        Self::record(WordOp::Constant(value & u128::MAX >> (128 - BITS)), &[])
    }
    fn low(self) -> u64 {
        unreachable!("an accurate path never looks at a word's value")
    }
    fn mul_high(self, other: Self) -> Self {
        Self::record(WordOp::MulHigh, &[self, other])
    }
    fn shr_by(self, by: Self) -> Self {
        Self::record(WordOp::ShrBy, &[self, by])
    }
    fn shl_by(self, by: Self) -> Self {
        Self::record(WordOp::ShlBy, &[self, by])
    }
    fn leading_zeros(self) -> Self {
        Self::record(WordOp::LeadingZeros, &[self])
    }
    fn lookup(self, table: &'static [u128; 256], skip: usize) -> Self {
        Self::record(
            WordOp::Lookup(table.map(|entry| entry << skip >> (128 - BITS)).into()),
            &[self],
        )
    }
    fn sign(self) -> Self {
        Self::record(WordOp::Sign, &[self])
    }
    fn is_zero(self) -> Self {
        Self::record(WordOp::IsZero, &[self])
    }
    fn choose(self, yes: Self, no: Self) -> Self {
        Self::record(WordOp::Choose, &[self, yes, no])
    }
}
