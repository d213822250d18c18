//! Another Rust static library, which needs a runtime of its own that works.

/// Returns 1 if a panic unwinds and is caught.
#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> i32 {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err().into()
}
