//! The arithmetic that a formula can do. A condition is a pattern of all ones or all zeros.

use crate::arith::poly::{estrin, horner};
use crate::format::Format;
use crate::lanes::Stored;
use crate::slice::Operation;

macro_rules! operations {
    ($($name:ident<$count:literal>($($operand:ident),+) = $value:expr;)+) => {$(
        #[derive(Clone, Copy, Default)]
        pub struct $name;

        impl<F: Format> Operation<F, $count> for $name {
            #[inline(always)]
            fn apply<V: Stored<F>>(&self, [$($operand),+]: [V; $count]) -> V {
                $value
            }
        }
    )+};
}

operations! {
    Add<2>(a, b) = a + b;
    Sub<2>(a, b) = a - b;
    SubFrom<2>(a, b) = b - a;
    Mul<2>(a, b) = a * b;
    Div<2>(a, b) = a / b;
    Same<1>(a) = a;
    Abs<1>(a) = a.abs();
    Sqrt<1>(a) = a.sqrt();
    MulAdd<3>(a, b, c) = a.fused(b, c);
    // Instructions for these two differ on zeros and NaN, so they are spelt out.
    Max<2>(a, b) = first_unless_nan(b.lt(a), a, b, a.and_bits(b));
    Min<2>(a, b) = first_unless_nan(a.lt(b), a, b, a.or_bits(b));
    Below<2>(a, b) = a.splat_bits(u64::MAX).keep(a.lt(b));
    AtMost<2>(a, b) = a.splat_bits(u64::MAX).keep(a.le(b));
    And<2>(a, b) = a.and_bits(b);
    Or<2>(a, b) = a.or_bits(b);
    Not<1>(a) = a.splat_bits(u64::MAX).sub_bits(a);
    Select<3>(condition, yes, no) = V::select(condition.lt_bits(yes.splat_bits(0)), yes, no);
}

/// `a` where it wins or `b` is NaN, `tie` where they are equal, and `b` elsewhere.
#[inline(always)]
fn first_unless_nan<F: Format, V: Stored<F>>(wins: V::Mask, a: V, b: V, tie: V) -> V {
    let winner = V::select(V::both(a.le(b), b.le(a)), tie, V::select(wins, a, b));
    V::select(b.le(b), winner, a)
}

/// (a `A` b) `B` c in one pass, with both roundings.
#[derive(Clone, Copy, Default)]
pub struct Chain<A, B>(A, B);

impl<F: Format, A: Operation<F, 2>, B: Operation<F, 2>> Operation<F, 3> for Chain<A, B> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, [a, b, c]: [V; 3]) -> V {
        self.1.apply([self.0.apply([a, b]), c])
    }
}

/// A polynomial with these coefficients, by Estrin's scheme or by Horner's.
#[derive(Clone, Copy)]
pub struct Polynomial<F, const N: usize, const ESTRIN: bool>(pub [F; N]);

impl<F: Format, const N: usize, const ESTRIN: bool> Operation<F, 1> for Polynomial<F, N, ESTRIN> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, [x]: [V; 1]) -> V {
        if const { ESTRIN } { estrin(x, &self.0) } else { horner(x, &self.0) }
    }
}
