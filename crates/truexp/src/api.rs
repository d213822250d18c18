//! The three public forms of each function.

/// Defines a function on one number, on a slice and in place, from a kernel.
#[doc(hidden)]
#[macro_export]
macro_rules! forms {
    ($(#[$doc:meta])* $scalar:ident, $slice:ident, $in_place:ident: <F: $bound:path> $kernel:ty) => {
        $(#[$doc])*
        #[inline(always)]
        #[must_use]
        pub fn $scalar<F: $bound>(x: F) -> F {
            $crate::internal::call::<$kernel, F>(x)
        }

        #[doc = concat!("[`", stringify!($scalar), "`] of each element of `input`, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<F: $bound>(input: &[F], output: &mut [F]) {
            let buffers = $crate::internal::Buffers::new(input, output);
            $crate::internal::map::<$kernel, F>($crate::Backend::active(), buffers);
        }

        #[doc = concat!("Replaces each element with its [`", stringify!($scalar), "`].")]
        #[inline]
        pub fn $in_place<F: $bound>(values: &mut [F]) {
            let buffers = $crate::internal::Buffers::in_place(values);
            $crate::internal::map::<$kernel, F>($crate::Backend::active(), buffers);
        }
    };
}
