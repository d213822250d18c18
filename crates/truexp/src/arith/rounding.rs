//! The directions of rounding.

/// Which float stands for a result that lies between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// The nearer one, or the even one in a tie.
    Nearest,
    /// The one toward +∞.
    Up,
    /// The one toward −∞.
    Down,
    /// The one of smaller magnitude.
    TowardZero,
}
