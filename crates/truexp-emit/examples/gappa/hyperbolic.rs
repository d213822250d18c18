//! The steps of sinh, cosh and tanh after their look-ups.

use truexp::internal::double_word::DoubleWord;
use truexp::internal::machine::Machine;
use truexp::internal::tangent::Sum;
use truexp::internal::ziv;
use truexp::math::hyperbolic::double_word::{ROUNDINGS, beside, with_inverse};
use truexp::math::hyperbolic::functions::Hyperbolic;
use truexp::math::hyperbolic::{Cosh, Sinh, Tanh};

use crate::{Avx2, Sse2, Traces, named};

fn sum<G: Hyperbolic, const STRICT: bool, M: Machine>() -> String {
    let inputs = ["r", "s_hi", "s_lo", "c_hi", "c_lo"];
    named::<M, _, _>(inputs, ["exact_hi", "exact_lo", "exact_curve"], |[r, s @ .., hi, lo]| {
        let Sum { line, curve } =
            beside::<G, STRICT, _>(DoubleWord { hi: s[0], lo: s[1] }, DoubleWord { hi, lo }, r);
        [line.hi, line.lo, curve]
    })
}

fn inverse<G: Hyperbolic, M: Machine>() -> String {
    named::<M, _, _>(["hi", "lo", "scale"], ["lower", "upper"], |[hi, lo, scale]| {
        let (y, margin) = with_inverse::<G, _>(DoubleWord { hi, lo }, scale);
        ziv::ends(y, margin)
    })
}

fn route<M: Machine>(suffix: &str) -> Traces {
    assert!(
        sum::<Sinh, false, M>() == sum::<Cosh, false, M>(),
        "the two differ only in their tables"
    );
    let margin = named::<M, _, _>(["hi", "lo", "curve"], ["lower", "upper"], |[hi, lo, curve]| {
        let (y, margin) = Sum { line: DoubleWord { hi, lo }, curve }.enclose(ROUNDINGS, None);
        ziv::ends(y, margin)
    });
    [
        ("sinh-sum", sum::<Sinh, false, M>()),
        ("tanh-sum", sum::<Tanh, false, M>()),
        ("hyperbolic-margin", margin),
        ("sinh-inverse", inverse::<Sinh, M>()),
        ("cosh-inverse", inverse::<Cosh, M>()),
    ]
    .map(|(name, text)| (format!("{name}{suffix}"), text))
    .into()
}

pub fn parts() -> Traces {
    assert!(sum::<Tanh, true, Sse2>() == sum::<Tanh, false, Avx2>(), "`fast` takes the same steps");
    [route::<Avx2>(""), route::<Sse2>("-unfused")].concat()
}
