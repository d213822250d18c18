//! The library's functions, as a formula calls them.

#[allow(unused_imports, reason = "only functions of two arguments need it")]
use super::expr::{Argument, Expr};
use super::term::Term;
use crate::float::{Float, Single};
use crate::functions;

macro_rules! function {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident $($rest:ident)*) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        pub fn $name<F: $types, T: Term<F>>($x: Expr<F, T> $(, $rest: impl Argument<F>)*) -> Expr<F, T> {
            let kernel = <F as $types>::kernel(<$kernel>::default());
            Expr::new(T::call(kernel, [$x.0 $(, $rest.beside($x.0))*]))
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
