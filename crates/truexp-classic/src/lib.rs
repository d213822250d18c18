//! Five published methods, so that a program that carries one can reproduce its old numbers.
//!
//! Inside its range, a method gives its own bits, on every machine. Outside, where four of the
//! originals are wrong, it gives the correctly rounded result.
//!
//! ```
//! assert_eq!(truexp_classic::swift::exp(0.0), 0.999999642);
//! assert_eq!(truexp_classic::swift::exp(-90.0), truexp::exp(-90.0_f32));
//! ```

#![no_std]
#![allow(
    clippy::excessive_precision,
    clippy::approx_constant,
    reason = "constants are as published"
)]

pub mod bragg;
pub mod cruft;
pub mod llvm;
#[doc(hidden)]
pub mod method;
pub mod swift;
mod tables;
pub mod vdt;

/// Gives a macro, after its own arguments, each method's type of float and its own type.
#[doc(hidden)]
#[macro_export]
macro_rules! methods {
    ($then:ident! $($arguments:tt)*) => {
        $then! { $($arguments)* f32, $crate::bragg::Exp }
        $then! { $($arguments)* f32, $crate::llvm::Exp }
        $then! { $($arguments)* f32, $crate::vdt::Exp }
        $then! { $($arguments)* f64, $crate::vdt::Exp }
        $then! { $($arguments)* f32, $crate::swift::Exp }
        $then! { $($arguments)* f32, $crate::cruft::Exp }
        $then! { $($arguments)* f32, $crate::cruft::Sin }
    };
}
