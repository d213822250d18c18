//! The public forms of a function: on one number, on a slice, and in place.

/// Defines the three forms from a kernel, for one type or for any `F` within a bound.
#[doc(hidden)]
#[macro_export]
macro_rules! forms {
    ($doc:expr, $name:ident, $slice:ident, $in_place:ident, $bound:path, $kernel:ty) => {
        $crate::forms!(@[F: $bound] F, $doc, $name, $slice, $in_place, $kernel);
    };
    (@[$($generics:tt)*] $float:ty, $doc:expr, $name:ident, $slice:ident, $in_place:ident, $kernel:ty) => {
        #[doc = $doc]
        #[inline(always)]
        #[must_use]
        pub fn $name<$($generics)*>(x: $float) -> $float {
            $crate::internal::call::<$kernel, $float>(x)
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element of `input`, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<$($generics)*>(input: &[$float], output: &mut [$float]) {
            let buffers = $crate::internal::Buffers::new(input, output);
            $crate::internal::map::<$kernel, $float>($crate::Backend::active(), buffers);
        }

        #[doc = concat!("Replaces each element with its [`", stringify!($name), "`].")]
        #[inline]
        pub fn $in_place<$($generics)*>(values: &mut [$float]) {
            let buffers = $crate::internal::Buffers::in_place(values);
            $crate::internal::map::<$kernel, $float>($crate::Backend::active(), buffers);
        }
    };
}

/// Defines every function of a tier.
macro_rules! tier {
    ($tier:ident) => {
        use $crate::list::in_tier;

        $crate::family!(all, in_tier! forms, $tier,);

        /// [`sin`] and [`cos`], with the same bits.
        #[inline(always)]
        #[must_use]
        pub fn sin_cos<F: $crate::Single>(x: F) -> (F, F) {
            (sin(x), cos(x))
        }

        /// [`sin_cos`] of each element of `input`, in one pass.
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn sin_cos_slice<F: $crate::Single>(input: &[F], sines: &mut [F], cosines: &mut [F]) {
            use $crate::functions::{cos, sin};
            use $crate::slice::{Apply, Buffers, run};

            let pass = Apply::<(F::Only<sin::$tier>, F::Only<cos::$tier>)>::PASS;
            run($crate::Backend::active(), pass, Buffers::several([input], [sines, cosines]));
        }
    };
}
pub(crate) use tier;
