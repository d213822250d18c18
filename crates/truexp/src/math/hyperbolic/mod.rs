//! sinh, cosh and tanh.
//!
//! | File | Holds |
//! |---|---|
//! | `exact.rs` | The exact tier, in every direction |
//! | `quick.rs` | tanh's other two tiers |
//! | `functions.rs` | The three functions |
//! | `double_word.rs` | The exact tier for f64, from tables of the functions themselves |
//! | `widened.rs` | The exact tier for f32, by way of f64 |
//! | `accurate.rs` | The exact tier's accurate path |

mod accurate;
#[allow(clippy::excessive_precision, clippy::approx_constant)]
mod constants {
    pub mod accurate;
    pub mod tables;
}
pub mod double_word;
mod exact;
pub mod functions;
mod quick;
mod widened;

pub use exact::Exact;
pub use functions::{Cosh, Sinh, Tanh};
pub use quick::{Approx, Fast};
