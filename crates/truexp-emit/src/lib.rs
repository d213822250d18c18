//! Runs truexp's kernels on lanes that record their operations, and prints the record. Whatever
//! reads the print therefore sees the kernel that ships.

pub mod gappa;
pub mod graph;
pub mod interface;
pub mod python;
pub mod source;
pub mod trace;
mod word;
