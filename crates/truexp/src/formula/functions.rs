//! The library's functions, as a formula calls them.

use super::expr::{Argument, Expr, Operands};
use super::term::Term;
use crate::float::{Float, Single};
use crate::functions;

macro_rules! function {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        pub fn $name<F: $types, T: Term<F>>($x: Expr<F, T>) -> Expr<F, T> {
            Expr::new(T::call(<F as $types>::kernel(<$kernel>::default()), [$x.0]))
        }
    };
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident $y:ident) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        /// Either argument may be a number.
        #[inline(always)]
        pub fn $name<F: $types, T: Term<F>, Y>($x: impl Operands<F, T, Y>, $y: Y) -> Expr<F, T> {
            Expr::new(T::call(<F as $types>::kernel(<$kernel>::default()), $x.and($y)))
        }
    };
}

macro_rules! function_and_method {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident $($rest:ident)*) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        function!($tier $types $name $slice $in_place ($x $($rest)*) $formula, $doc, $entry, $kernel);

        impl<F: $types, T: Term<F>> Expr<F, T> {
            #[doc = $doc]
            #[inline(always)]
            pub fn $name(self $(, $rest: impl Argument<F>)*) -> Self {
                $name(self $(, $rest)*)
            }
        }
    };
}

functions!(Exact, any, function_and_method!);
functions!(Fused, any, function_and_method!);

/// The [`fast`](crate::fast) tier's functions.
pub mod fast {
    use super::*;
    functions!(Fast, any, function!);
}

/// The [`approx`](crate::approx) tier's functions.
pub mod approx {
    use super::*;
    functions!(Approx, any, function!);
}
