//! The excess of softplus, from its exponential.

use truexp::internal::double_word::DoubleWord;
use truexp::math::softplus::excess::Excess;

use crate::{Sse2, Traces, named};

pub fn parts() -> Traces {
    let steps =
        named::<Sse2, _, _>(["f", "low", "lost"], ["exact_hi", "exact_lo"], |[f, lo, lost]| {
            let excess = Excess::new(DoubleWord { hi: f, lo }, f);
            [excess.line.hi, excess.low_word(lost)]
        });
    vec![("softplus-excess".into(), steps)]
}
