//! The arithmetic that all functions share. It knows no function.

pub mod double_word;
pub mod eighths;
pub mod fixed;
pub mod poly;
pub mod rounding;
pub mod scaling;
pub mod sum;
pub mod tangent;
pub mod tiny;
pub mod ziv;

use crate::format::{Format, power_of_two};

/// The number whose sum with a smaller one rounds that to a multiple of 2^-`places`, and leaves
/// the multiple in the sum's low bits.
pub const fn shifter<F: Format>(places: u32) -> f64 {
    1.5 * power_of_two(F::FRACTION_BITS as i32 - places as i32)
}
