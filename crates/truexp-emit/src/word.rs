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
    Carry,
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

    fn constant(self) -> Option<u128> {
        match GRAPH.with(|graph| graph.node(self.0).op) {
            WordOp::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The result, if constants give it away. A pair of words is full of zeros and fixed shifts.
    fn known(op: &WordOp, operands: &[Self]) -> Option<Self> {
        use WordOp::*;
        let (&a, &b) = (operands.first()?, operands.last()?);
        Some(match (op, a.constant(), b.constant()) {
            (Add, Some(a), Some(b)) => Self::new(a.wrapping_add(b)),
            (Sub, Some(a), Some(b)) => Self::new(a.wrapping_sub(b)),
            (BitXor, Some(a), Some(b)) => Self::new(a ^ b),
            (ShrBy, Some(a), Some(b)) => Self::new(a.unbounded_shr(b as u32)),
            (Sign, Some(a), _) => Self::new((a >> (BITS - 1)).wrapping_neg()),
            (Add | Sub | BitOr | BitXor | ShlBy | ShrBy, _, Some(0)) => a,
            (Add | BitOr | BitXor, Some(0), _) => b,
            (Mul | MulHigh | BitAnd | Carry, _, Some(0)) => b,
            (Mul | MulHigh | BitAnd | Carry | ShlBy | ShrBy, Some(0), _) => a,
            (ShlBy | ShrBy, _, Some(by)) if by >= BITS as u128 => Self::new(0),
            _ => return None,
        })
    }

    fn record(op: WordOp, operands: &[Self]) -> Self {
        if let Some(known) = Self::known(&op, operands) {
            return known;
        }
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
    const HAS_VALUE: bool = false;

    fn new(value: u128) -> Self {
        Self::record(WordOp::Constant(value & u128::MAX >> (128 - BITS)), &[])
    }
    fn low(self) -> u64 {
        unreachable!("an accurate path never looks at a word's value")
    }
    fn carry(self, other: Self) -> Self {
        Self::record(WordOp::Carry, &[self, other])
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
