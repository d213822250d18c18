//! Lanes that record what is done to them.

use std::array::from_fn;
use std::marker::PhantomData;
use std::ops::{Add, Div, Mul, Neg, Sub};

use truexp::internal::machine::Machine;
use truexp::internal::{Format, Lanes, Operand};

use crate::graph::{Graph, Id, Node, Op};

/// A value in a [`Graph`].
#[derive(Clone, Copy)]
pub struct Traced<'a, F, M> {
    graph: &'a Graph,
    /// Its node.
    pub id: Id,
    kind: PhantomData<(F, M)>,
}

impl<'a, F: Format, M: Machine> Traced<'a, F, M> {
    /// A kernel's argument.
    pub fn input(graph: &'a Graph, name: &'static str) -> Self {
        Self::record(graph, Op::Input(name), &[])
    }

    /// A kernel's arguments, under these names.
    pub fn inputs<const I: usize>(graph: &'a Graph, names: &[&'static str]) -> [Self; I] {
        from_fn(|i| Self::input(graph, names[i]))
    }

    fn record(graph: &'a Graph, op: Op, operands: &[Id]) -> Self {
        let id = graph.add(Node { op, operands: operands.to_vec(), width: F::WIDTH });
        Self { graph, id, kind: PhantomData }
    }

    fn unary(self, op: Op) -> Self {
        Self::record(self.graph, op, &[self.id])
    }

    fn binary(self, op: Op, other: Self) -> Self {
        Self::record(self.graph, op, &[self.id, other.id])
    }

    /// The bits, if this is a constant.
    fn known(self) -> Option<u64> {
        if let Op::Constant(bits) = self.graph.node(self.id).op { Some(bits) } else { None }
    }

    fn entry(self, table: &mut dyn Iterator<Item = F>) -> Self {
        let table: Vec<_> = table.map(F::pattern).collect();
        match self.known() {
            Some(index) => self.splat_bits(table[index as usize % table.len()]),
            None if table.len() == 2 => {
                self.by_parity(self.splat_bits(table[0]), self.splat_bits(table[1]))
            }
            None => self.unary(Op::Lookup(table)),
        }
    }
}

macro_rules! operator {
    ($($trait:ident $method:ident),+) => {$(
        impl<F: Format, M: Machine> $trait for Traced<'_, F, M> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.binary(Op::$trait, other)
            }
        }
        impl<F: Format, M: Machine> $trait<F> for Traced<'_, F, M> {
            type Output = Self;
            fn $method(self, other: F) -> Self {
                self.binary(Op::$trait, self.splat(other))
            }
        }
    )+};
}

operator!(Add add, Sub sub, Mul mul, Div div);

impl<F: Format, M: Machine> Neg for Traced<'_, F, M> {
    type Output = Self;
    fn neg(self) -> Self {
        self.unary(Op::Neg)
    }
}

impl<F: Format, M: Machine> Operand<F> for Traced<'_, F, M> {
    fn splat(self, value: F) -> Self {
        Self::record(self.graph, Op::Constant(value.pattern()), &[])
    }
}

impl<F: Format, M: Machine> Operand<Self> for Traced<'_, F, M> {
    fn splat(self, value: Self) -> Self {
        value
    }
}

impl<'a, F: Format, M: Machine> Lanes<F> for Traced<'a, F, M> {
    type Mask = Self;
    type Wide = Traced<'a, f64, M>;

    const FUSED: bool = M::FUSED;
    const IS_SCALAR: bool = M::IS_SCALAR;
    const IN_LOOP: bool = M::IN_LOOP;
    const MAY_TRAP: bool = M::MAY_TRAP;
    const WIDENS: bool = M::WIDENS;
    const SCALES: bool = M::SCALES;
    const REGISTER_TABLE: usize = M::REGISTER_TABLE_BYTES / size_of::<F>();

    fn fused(self, b: Self, c: Self) -> Self {
        Self::record(self.graph, Op::Fused, &[self.id, b.id, c.id])
    }
    fn max(self, other: Self) -> Self {
        self.binary(Op::Max, other)
    }
    fn sqrt(self) -> Self {
        self.unary(Op::Sqrt)
    }
    fn trunc(self) -> Self {
        self.unary(Op::Trunc)
    }
    fn scale_by_floor(self, n: Self) -> Self {
        self.binary(Op::ScaleByFloor, n)
    }
    fn narrow_bits([wide, _]: [Self::Wide; 2]) -> Self {
        Self::record(wide.graph, Op::NarrowBits, &[wide.id])
    }
    fn widen(self) -> [Self::Wide; 2] {
        [Traced::record(self.graph, Op::Convert, &[self.id]); 2]
    }
    fn narrow([wide, _]: [Self::Wide; 2]) -> Self {
        Self::record(wide.graph, Op::Convert, &[wide.id])
    }

    fn add_bits(self, other: Self) -> Self {
        self.binary(Op::AddBits, other)
    }
    fn sub_bits(self, other: Self) -> Self {
        self.binary(Op::SubBits, other)
    }
    fn and_bits(self, other: Self) -> Self {
        self.binary(Op::AndBits, other)
    }
    fn or_bits(self, other: Self) -> Self {
        self.binary(Op::OrBits, other)
    }
    fn integer_value(self) -> Self {
        self.unary(Op::IntegerValue)
    }
    fn min_bits(self, other: Self) -> Self {
        self.binary(Op::MinBits, other)
    }
    fn min_unsigned(self, other: Self) -> Self {
        self.binary(Op::MinUnsigned, other)
    }
    fn shl_bits(self, by: u32) -> Self {
        self.unary(Op::ShlBits(by))
    }
    fn shr_bits(self, by: u32) -> Self {
        self.unary(Op::ShrBits(by))
    }
    fn lookup<const N: usize>(self, table: &'static [F; N]) -> Self {
        self.entry(&mut table.iter().copied())
    }
    fn lookup_pair<const N: usize>(self, table: &'static [[F; 2]; N]) -> (Self, Self) {
        let column = |i: usize| self.entry(&mut table.iter().map(|pair| pair[i]));
        (column(0), column(1))
    }
    fn lookup_row<const N: usize, const Q: usize>(
        &self,
        table: &'static [[[F; 4]; Q]; N],
    ) -> [[Self; 4]; Q] {
        from_fn(|q| from_fn(|column| self.entry(&mut table.iter().map(|row| row[q][column]))))
    }

    fn lt(self, other: Self) -> Self {
        self.binary(Op::Lt, other)
    }
    fn le(self, other: Self) -> Self {
        self.binary(Op::Le, other)
    }
    fn same_bits(self, other: Self) -> Self {
        self.binary(Op::SameBits, other)
    }
    fn lt_bits(self, other: Self) -> Self {
        self.binary(Op::LtBits, other)
    }
    fn by_parity(self, even: Self, odd: Self) -> Self {
        match self.known() {
            Some(bits) => [even, odd][bits as usize % 2],
            None => Self::select(self.is_odd(), odd, even),
        }
    }
    fn all(_: Self) -> bool {
        false
    }
    fn both(a: Self, b: Self) -> Self {
        a.binary(Op::Both, b)
    }
    fn either(a: Self, b: Self) -> Self {
        a.binary(Op::Either, b)
    }
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        Self::record(mask.graph, Op::Select, &[mask.id, yes.id, no.id])
    }
}
