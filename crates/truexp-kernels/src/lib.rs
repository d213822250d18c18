//! truexp's entry points, compiled once for C, the drop-in, Python and the command, with what those
//! need around them: Rust can assume neither their pointers nor their floating-point environment.

pub mod arrays;
mod compiled;
pub mod environment;
pub mod scalars;
pub mod threads;
#[cfg(target_arch = "x86_64")]
pub mod vector_abi;

pub use compiled::{Compiled, Rows, call_in_direction, cexp, map_in_direction};
