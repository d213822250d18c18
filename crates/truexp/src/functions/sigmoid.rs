//! 1 / (1 + e^-x), from e = e^-|x|: that is 1 / (1 + e) above zero, and e / (1 + e) below.

use super::exp::{self, E};
use super::power::Quick;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma};

/// Within 3 ulp.
pub struct Fused;

impl<F: Quick> Kernel<F> for Fused
where
    exp::Fast: Kernel<F>,
{
    const USUAL: F = exp::Fast::USUAL;
    const PLATEAU: Option<[F; 2]> = exp::Fast::PLATEAU;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        let (zero, one, far) = (x.splat_bits(0), x.splat(F::from(1u8)), x.splat(F::nearest(-60.0)));
        let tail = F::power::<E, V, EDGES>(-x.abs(), None, F::default());
        // Far out, 1 + e is 1, and a subnormal e must stay out of the arithmetic.
        let e = if EDGES { V::select((-x.abs()).lt(far), zero, tail) } else { tail };
        let numerator = V::select(x.lt(zero), e, one);
        let mut y = numerator / (one + e);
        if F::WIDTH == 64 {
            // No sweep can show that the errors stay apart here, so a Newton step removes one.
            y = fma(fma(-y, e, numerator - y), fma(e, F::nearest(-0.5), one), y);
        }
        Estimate::certain(if EDGES { V::select(x.lt(far), tail, y) } else { y })
    }
}
