//! `libtruexp`. `include/truexp.h` states each function's contract.

mod element_wise;
mod pairs;
mod rows;
