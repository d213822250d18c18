//! `libtruexp`. `include/truexp.h` states each function's contract.

mod complex;
mod element_wise;
mod pairs;
mod rows;
mod threads;
