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

use method::Visitor;

/// Shows `visitor` every method.
#[doc(hidden)]
pub fn visit(visitor: &mut impl Visitor) {
    visitor.single::<bragg::Exp>();
    visitor.single::<llvm::Exp>();
    visitor.single::<vdt::Exp>();
    visitor.double::<vdt::Exp>();
    visitor.single::<swift::Exp>();
    visitor.single::<cruft::Exp>();
    visitor.single::<cruft::Sin>();
}
