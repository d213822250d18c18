//! The public forms of a function: on one number, on a slice, and in place.

/// Defines the three forms, from a row of the list. After `@`, it takes a kernel for one type.
#[doc(hidden)]
#[macro_export]
macro_rules! forms {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident $arguments:tt $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        $crate::forms! {
            @[F: $crate::$types] F, $doc, $name $slice $in_place $arguments,
            <F as $crate::$types>::kernel(<$kernel>::default())
        }
    };
    (@[$($generics:tt)*] $float:ty, $doc:expr, $name:ident $slice:ident $in_place:ident ($x:ident $($rest:ident)*), $kernel:expr) => {
        #[doc = $doc]
        #[inline(always)]
        #[must_use]
        pub fn $name<$($generics)*>($x: $float $(, $rest: $float)*) -> $float {
            $crate::internal::call($kernel, [$x $(, $rest)*])
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<$($generics)*>($x: $crate::elements!(type $float $(, $rest)*), $($rest: impl $crate::Elements<$float>,)* output: &mut [$float]) {
            $crate::internal::map($kernel, $crate::elements!($x $($rest)* => output));
        }

        #[doc = concat!("Replaces each element of `x` with its [`", stringify!($name), "`].")]
        #[inline]
        #[track_caller]
        pub fn $in_place<$($generics)*>($x: &mut [$float] $(, $rest: impl $crate::Elements<$float>)*) {
            $crate::internal::map($kernel, $crate::elements!($x $($rest)*));
        }
    };
}

/// What a slice call of one or two arguments works on, with an output or in place. After `type`, the
/// type of its first argument.
#[doc(hidden)]
#[macro_export]
macro_rules! elements {
    (type $float:ty) => { &[$float] };
    (type $float:ty, $y:ident) => { impl $crate::Elements<$float> };
    ($x:ident) => { $crate::internal::Buffers::in_place($x) };
    ($x:ident => $output:ident) => { $crate::internal::Buffers::new($x, $output) };
    ($x:ident $y:ident) => { $crate::internal::Pairs::updating($x, &$y) };
    ($x:ident $y:ident => $output:ident) => { $crate::internal::Pairs::new(&$x, &$y, $output) };
}

/// How many arguments there are.
#[doc(hidden)]
#[macro_export]
macro_rules! arity {
    ($x:ident) => {
        1
    };
    ($x:ident $y:ident) => {
        2
    };
}

/// Defines the two forms of a function with two results.
macro_rules! pair_forms {
    ($tier:ident $types:ident $name:ident $slice:ident ($one:ident $ones:ident, $other:ident $others:ident) $doc:expr, $entry:expr, $first:ty, $second:ty) => {
        #[doc = $doc]
        /// Each has the bits that it has alone.
        #[inline(always)]
        #[must_use]
        pub fn $name<F: $crate::$types>(x: F) -> (F, F) {
            let kernel =
                <F as $crate::$types>::kernel($crate::kernel::Pair::<$first, $second>::default());
            $crate::backend::call_pair(kernel, x)
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element, in one pass.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<F: $crate::$types>(x: &[F], $ones: &mut [F], $others: &mut [F]) {
            let kernel =
                <F as $crate::$types>::kernel($crate::kernel::Pair::<$first, $second>::default());
            $crate::slice::map(kernel, $crate::slice::Buffers::several([x], [$ones, $others]));
        }
    };
}
pub(crate) use pair_forms;

/// Defines every function of a tier.
macro_rules! tier {
    ($tier:ident) => {
        use $crate::forms::pair_forms;

        $crate::functions!($tier, any, $crate::forms!);
        $crate::pairs!($tier, pair_forms!);
    };
}
pub(crate) use tier;
