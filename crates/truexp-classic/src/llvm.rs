//! Two tables and f64 arithmetic, from LLVM's libc.

use truexp::internal::{Bound, Lanes, shifter};
use truexp::math::exp::base::Base;
use truexp::math::exp::special::Clamped;
use truexp::math::exp::{E, Exact, widened};
use truexp::on_halves;

use crate::method::{Method, publish, unfused};
use crate::tables::{FRACTION_F64, WHOLE_F64};

publish!(Exp, f32, exp exp_slice exp_in_place, "e^x, correctly rounded.");

#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Exp;

#[inline(always)]
fn wide<V: Lanes<f64>>(x: V) -> V {
    const H: [f64; 5] = [
        1.0,
        f64::from_bits(0x3fef_ffff_ffff_f777),
        f64::from_bits(0x3fe0_0000_0000_071c),
        f64::from_bits(0x3fc5_5556_6668_e5e7),
        f64::from_bits(0x3fa5_5555_555e_f243),
    ];
    let z = x + shifter::<f64>(7);
    let n = z - shifter::<f64>(7);
    (z.shr_bits(7).lookup(&WHOLE_F64) * z.lookup(&FRACTION_F64)) * unfused(x - n, &H)
}

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["llvm", "exp"];
    /// Beyond its tables, the original's special cases are the exact tier's.
    const RANGE: [f32; 2] = [-104.0, 89.0];
    const BOUND: Bound = Bound::CorrectlyRounded;
    const FAST_BELOW: f64 = 87.0;
    type Exact = Exact<E>;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const ANYWHERE: bool>(x: V) -> V {
        let y = on_halves!(x, wide);
        if ANYWHERE {
            widened::narrow(Clamped::new(x, <E as Base<f32>>::CONSTANTS.thresholds), y)
        } else {
            V::narrow(y)
        }
    }
}
