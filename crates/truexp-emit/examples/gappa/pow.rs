//! What pow adds to the logarithm and the exponential, and both halves of its f32 kernels.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::{Machine, OneLane};
use truexp::internal::scaling::raise;
use truexp::internal::ziv::Enclosure;
use truexp::internal::{Estimate, ziv};
use truexp::math::exp::of_sum::{LEAST_MARGIN, corrected};
use truexp::math::log;
use truexp::math::log::routes::{InMemory, Route};
use truexp::math::pow::double::times;
use truexp::math::pow::single::{exponent, from_natural, octave_and_rest};
use truexp_emit::gappa::dyadic;

use crate::{Avx2, Sse2, Traces, trace};

fn steps<const FAST: bool, M: Machine>(suffix: &str) -> Traces {
    let logarithm = trace::<M, 3>(&["e", "m", "y"], |x| Estimate::certain(exponent::<FAST, _>(x)));
    let power = trace::<M, 1>(&["w"], |[w]| Estimate::certain(octave_and_rest::<FAST, _>(w).1));
    let product = trace::<M, 3>(&["y", "hi", "lo"], |[y, hi, lo]| {
        Estimate::certain(times::<FAST, _>(y, DoubleWord { hi, lo }).lo)
    });
    [("exponent", logarithm), ("power", power), ("product", product)]
        .map(|(name, text)| (format!("pow-{name}{suffix}"), text))
        .into()
}

fn scalar<M: Machine>(suffix: &str) -> Traces {
    let logarithm =
        trace::<M, 3>(&["e", "t", "r"], |x| Estimate::certain(log::widened::natural::<true, _>(x)));
    let power = trace::<M, 2>(&["ln", "y"], |[ln, y]| Estimate::certain(from_natural(ln, y)));
    [("log", logarithm), ("power", power)]
        .map(|(name, text)| (format!("pow-scalar-{name}{suffix}"), text))
        .into()
}

fn margin<const RAISED: bool, M: Machine>() -> String {
    let factor = InMemory::<true, false>::FACTOR;
    let steps =
        trace::<M, 5>(&["hi", "lo", "low", "weight", "floor"], |[hi, lo, low, weight, floor]| {
            let w = Enclosure { y: DoubleWord { hi, lo: low }, weight, factor };
            let (y, margin) = corrected(DoubleWord { hi, lo }, w);
            let (y, margin) = if RAISED { raise((y, margin), floor) } else { (y, margin) };
            ziv::within(y, margin)
        });
    let [doubled, least] = [2.0 * factor, LEAST_MARGIN].map(dyadic);
    format!("#define DOUBLED_FACTOR {doubled}\n#define LEAST_MARGIN {least}\n{steps}")
}

pub fn parts() -> Traces {
    let margins = [
        ("pow-margin", margin::<false, Avx2>()),
        ("pow-margin-unfused", margin::<false, Sse2>()),
        ("pow-raised", margin::<true, Avx2>()),
        ("pow-raised-unfused", margin::<true, Sse2>()),
    ];
    let margins = margins.map(|(name, text)| (name.to_owned(), text)).into();
    [
        steps::<false, Avx2>(""),
        steps::<false, Sse2>("-unfused"),
        steps::<true, Sse2>("-fast"),
        scalar::<OneLane<true>>(""),
        scalar::<OneLane<false>>("-unfused"),
        margins,
    ]
    .concat()
}
