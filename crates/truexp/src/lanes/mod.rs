//! The lane operations that every kernel is written in, and the back ends that supply them.
//!
//! Back ends know no mathematics. [`Scalar`] is one lane. [`Vector`] is up to four registers of
//! one instruction set, and each instruction set has a file for what it does better than the
//! portable default.

// A target with no vector back end uses only `Scalar`.
#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
mod emulation;
mod isa;
pub mod machine;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sse2;
mod traits;
mod vector;
pub mod veil;

pub use isa::Isa;
pub(crate) use isa::each;
pub use scalar::Scalar;
pub use traits::{
    Lanes, Operand, PairTable, RowTable, Stored, column, fma, mul_add, mul_add_or_fma,
};
pub use vector::Vector;
