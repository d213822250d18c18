//! Two tables and f64 arithmetic, from LLVM's libc.

use truexp::internal::edges::Input;
use truexp::internal::power::Base;
use truexp::internal::step::{Step, shifter};
use truexp::internal::{Lanes, exp, widened};

use crate::method::{Guarded, Method, unfused};
use crate::tables::{FRACTION_F64, WHOLE_F64};

truexp::forms!(@[] f32, "e^x, correctly rounded.", exp, exp_slice, exp_in_place, Guarded<Exp>);

#[doc(hidden)]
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
    let Step::<_, _, 128> { z, n, .. } =
        Step::new(x + shifter::<f64, 128>(), shifter::<f64, 128>());
    (z.shr_bits(7).lookup(&WHOLE_F64) * z.lookup(&FRACTION_F64)) * unfused(x - n, &H)
}

impl Method<f32> for Exp {
    const NAME: [&str; 2] = ["llvm", "exp"];
    /// Beyond its tables, the original's special cases are the exact tier's.
    const RANGE: [f32; 2] = [-104.0, 89.0];
    const USUAL: f32 = 87.0;
    type Exact = exp::Exact;

    #[inline(always)]
    fn evaluate<V: Lanes<f32>, const EDGES: bool>(x: V) -> V {
        let [low, high] = x.widen();
        widened::narrow(
            Input::<_, V, EDGES>::new(x, &exp::E::SINGLE.limits),
            [wide(low), wide(high)],
        )
    }
}
