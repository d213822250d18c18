//! Runs element-wise computations over slices.

mod buffers;
mod failures;
mod map;
mod operation;
mod register;
mod source;
pub mod threads;
mod walk;

pub use buffers::Buffers;
pub use failures::set_bits;
pub use map::{map, map_here};
pub use operation::{Operation, operate};
pub use register::{all_in_fast_domain, all_in_joint_domain, complete};
pub use source::{Elements, Pairs, repeating};
