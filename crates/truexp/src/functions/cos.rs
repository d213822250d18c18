//! cos x = sin(x + π/2).

use super::sin;

/// Correctly rounded.
pub type Exact = sin::Exact<true>;
/// Within 1 ulp.
pub type Fast = sin::Fast<true>;
/// Within a relative 1e-6.
pub type Approx = sin::Approx<true>;
