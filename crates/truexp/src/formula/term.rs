//! The nodes of a formula.

use crate::float::Format;
use crate::kernel::Kernel;
use crate::lanes::Lanes;
use crate::poly::{estrin, horner};
use crate::slice::{Apply, Caller};

/// The shape of a formula. A function that builds one returns `Expr<F, impl Term<F>>`.
pub trait Term<F: Format>: Copy + Send + Sync {
    #[doc(hidden)]
    const CROWDED: bool = false;
    #[doc(hidden)]
    const LEVELS_OFF: bool = false;

    /// The value, or `None` if `caller` gives up.
    #[doc(hidden)]
    fn value<V: Lanes<F>>(self, inputs: &[V], caller: &mut impl Caller<F, V>) -> Option<V>;
}

#[derive(Clone, Copy)]
pub struct Input<const INDEX: usize>;

impl<F: Format, const INDEX: usize> Term<F> for Input<INDEX> {
    #[inline(always)]
    fn value<V: Lanes<F>>(self, inputs: &[V], _: &mut impl Caller<F, V>) -> Option<V> {
        Some(inputs[INDEX])
    }
}

#[derive(Clone, Copy)]
pub struct Number<F>(pub F);

impl<F: Format> Term<F> for Number<F> {
    #[inline(always)]
    fn value<V: Lanes<F>>(self, inputs: &[V], _: &mut impl Caller<F, V>) -> Option<V> {
        Some(inputs[0].splat(self.0))
    }
}

pub struct Call<K, A>(Apply<K>, A);

impl<K, A> Call<K, A> {
    #[inline(always)]
    pub fn new(argument: A) -> Self {
        Self(Apply::PASS, argument)
    }
}

impl<K, A: Copy> Copy for Call<K, A> {}

impl<K, A: Copy> Clone for Call<K, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Format, K: Kernel<F>, A: Term<F>> Term<F> for Call<K, A> {
    const CROWDED: bool = K::CROWDED || A::CROWDED;
    const LEVELS_OFF: bool = K::PLATEAU.is_some() || A::LEVELS_OFF;

    #[inline(always)]
    fn value<V: Lanes<F>>(self, inputs: &[V], caller: &mut impl Caller<F, V>) -> Option<V> {
        let x = self.1.value(inputs, caller)?;
        caller.call::<K>(x)
    }
}

#[derive(Clone, Copy)]
pub struct Polynomial<F, A, const N: usize, const ESTRIN: bool>(pub A, pub [F; N]);

impl<F: Format, A: Term<F>, const N: usize, const ESTRIN: bool> Term<F>
    for Polynomial<F, A, N, ESTRIN>
{
    const CROWDED: bool = A::CROWDED;
    const LEVELS_OFF: bool = A::LEVELS_OFF;

    #[inline(always)]
    fn value<V: Lanes<F>>(self, inputs: &[V], caller: &mut impl Caller<F, V>) -> Option<V> {
        let x = self.0.value(inputs, caller)?;
        Some(if ESTRIN { estrin(x, &self.1) } else { horner(x, &self.1) })
    }
}

macro_rules! operations {
    ($($name:ident($($operand:ident: $type:ident),+) = $value:expr;)+) => {$(
        #[derive(Clone, Copy)]
        pub struct $name<$($type),+>($(pub $type),+);

        impl<F: Format, $($type: Term<F>),+> Term<F> for $name<$($type),+> {
            const CROWDED: bool = $($type::CROWDED)||+;
            const LEVELS_OFF: bool = $($type::LEVELS_OFF)||+;

            #[inline(always)]
            fn value<V: Lanes<F>>(self, inputs: &[V], caller: &mut impl Caller<F, V>) -> Option<V> {
                let Self($($operand),+) = self;
                $(let $operand = $operand.value(inputs, caller)?;)+
                Some($value)
            }
        }
    )+};
}

operations! {
    Add(a: A, b: B) = a + b;
    Sub(a: A, b: B) = a - b;
    Mul(a: A, b: B) = a * b;
    Div(a: A, b: B) = a / b;
    Neg(a: A) = -a;
    Abs(a: A) = a.abs();
    Sqrt(a: A) = a.sqrt();
    MulAdd(a: A, b: B, c: C) = a.fused(b, c);
    // Instructions for these two differ on zeros and NaN, so they are spelt out.
    Max(a: A, b: B) = V::select(a.lt(b), b, a);
    Min(a: A, b: B) = V::select(b.lt(a), b, a);
    IfBelow(a: A, b: B, yes: C, no: D) = V::select(a.lt(b), yes, no);
    IfAtMost(a: A, b: B, yes: C, no: D) = V::select(a.le(b), yes, no);
}
