//! Each example is one peer of the benchmark. They are a package of their own so that they can be
//! built for the native CPU, while truexp is built as users build it.

/// Exports `peer_FUNCTION_TYPE(x, y, n)` for functions on arrays of some length.
#[macro_export]
macro_rules! export {
    ($($name:ident: [$float:ty; $lanes:expr] = $function:expr;)+) => {$(
        /// # Safety
        ///
        /// `x` and `y` each point to `n` elements, and do not overlap.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(x: *const $float, y: *mut $float, n: usize) {
            // SAFETY: the caller's promise.
            let (x, y) = unsafe { (std::slice::from_raw_parts(x, n), std::slice::from_raw_parts_mut(y, n)) };
            $crate::apply::<$float, { $lanes }>(x, y, $function);
        }
    )+};
    ($($name:ident: $float:ty = $function:path;)+) => {
        $crate::export! { $($name: [$float; 1] = |[x]| [$function(x)];)+ }
    };
}

/// Exports `peer_FUNCTION_TYPE(x, y, out, n)` for functions of two numbers.
#[macro_export]
macro_rules! export_binary {
    ($($name:ident: $float:ty = $function:path;)+) => {$(
        /// # Safety
        ///
        /// Each pointer points to `n` elements.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(x: *const $float, y: *const $float, out: *mut $float, n: usize) {
            // SAFETY: the caller's promise.
            (0..n).for_each(|i| unsafe { *out.add(i) = $function(*x.add(i), *y.add(i)) });
        }
    )+};
}

/// Applies `function` to each group of `N` elements, and to a padded last one.
#[inline(always)]
pub fn apply<F: Copy + Default, const N: usize>(
    x: &[F],
    y: &mut [F],
    function: impl Fn([F; N]) -> [F; N],
) {
    let ((x, x_tail), (y, y_tail)) = (x.as_chunks::<N>(), y.as_chunks_mut::<N>());
    for (x, y) in x.iter().zip(y) {
        *y = function(*x);
    }
    if !x_tail.is_empty() {
        let padded = std::array::from_fn(|i| x_tail.get(i).copied().unwrap_or_default());
        y_tail.copy_from_slice(&function(padded)[..x_tail.len()]);
    }
}
