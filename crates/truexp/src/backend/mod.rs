//! Which instruction set runs, and the ways into code that is compiled for it.

mod call;
mod choice;
mod job;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

pub use call::{call, call_pair};
pub use choice::Backend;
pub use job::Job;
