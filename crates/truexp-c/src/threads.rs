//! How many threads the array functions use.

use core::ffi::c_int;

use truexp_kernels::threads;

#[unsafe(no_mangle)]
extern "C" fn truexp_set_num_threads(count: c_int) -> c_int {
    let count = usize::try_from(count).ok().filter(|count| (1..=threads::MOST).contains(count));
    if count.is_some_and(|count| threads::set_count(count).is_ok()) { 0 } else { -1 }
}

#[unsafe(no_mangle)]
extern "C" fn truexp_get_num_threads() -> c_int {
    threads::count() as c_int
}
