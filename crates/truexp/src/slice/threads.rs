//! Shares large slices among threads, with the `rayon` feature.

/// Whether that many elements are worth splitting in two.
#[inline(always)]
pub fn worth_splitting(len: usize) -> bool {
    cfg!(feature = "rayon") && len >= 1 << 17
}

#[cfg(feature = "rayon")]
pub use rayon_core::join;

/// Does two pieces of work, one after the other.
#[cfg(not(feature = "rayon"))]
pub fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}
