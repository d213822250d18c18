//! The progress bar.

use indicatif::{ProgressBar, ProgressStyle};

/// Does `work`, which reports how many more of `total` steps are done.
pub fn with_bar<R>(label: String, total: u64, work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> R) -> R {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
    bar.set_message(label);
    let result = work(&|done| bar.inc(done));
    bar.finish_and_clear();
    result
}
