//! What a function says about itself. The layers above know nothing else of it.

mod directed;
mod evaluate;
mod exception;
mod interval;
mod pair;
mod traits;

pub use directed::{Directed, Rounded};
pub use evaluate::{arguments, by_fast_path, estimate, evaluate, in_fast_domain, in_joint_domain};
pub use exception::Exception;
pub use interval::Interval;
pub use pair::{Pair, Paired};
pub use traits::{Function, Kernel, Saturation, by_integers};
