//! sin(a + r) = S + C·r + S·(cos r − 1) + C·(sin r − r) as a double word, where a table has S = sin a
//! and C = cos a. At a zero of the function S is zero, so nothing cancels.

use super::constants::polynomials::*;
use super::functions::Wave;
use super::huge;
use super::reduction::{HUGE, Reduced, count, reduce, reduce_by, reduce_unfused};
use crate::arith::double_word::DoubleWord;
use crate::arith::poly::{contractible, horner};
use crate::arith::tangent::{Sum, line, plus_product};
use crate::arith::ziv::{self, Estimate};
use crate::lanes::{Lanes, PairTable, column, fma, mul_add};

/// The sines of a turn and a quarter, which end with the cosines of a turn.
const WAVE: [[f64; 2]; 320] = {
    let (mut wave, mut j) = ([[-0.0, 0.0]; 320], 0);
    while j < wave.len() {
        let step = if j & 64 == 0 { j % 64 } else { 64 - j % 64 };
        if step > 0 {
            let [hi, lo] = SINES[step - 1];
            wave[j] = if j & 128 == 0 { [hi, lo] } else { [-hi, -lo] };
        }
        j += 1;
    }
    wave
};

/// One word of every eighth entry, for a half turn from `start` on.
const fn strides(start: usize, word: usize) -> [f64; 16] {
    column(&WAVE, word, [start, 8])
}

/// Whether the lanes read a table in registers. Its steps are so long that S·r²/2 must be exact.
const fn strides_on<V: Lanes<f64>>() -> bool {
    V::FUSED && V::REGISTER_TABLE >= 16
}

/// log2 of the steps in a quarter turn.
pub const fn places<V: Lanes<f64>>() -> u32 {
    if strides_on::<V>() { 3 } else { 6 }
}

/// What the two functions share of the remainder.
#[derive(Clone, Copy)]
pub struct Remainder<V> {
    /// [`Reduced::r`].
    pub r: V,
    /// r, less the sine.
    pub lack: V,
    /// The cosine, less 1, and for long steps plus r²/2.
    pub cosine: V,
}

impl<V: Lanes<f64>> Remainder<V> {
    /// The polynomials.
    #[inline(always)]
    pub fn new(Reduced { r, excess, .. }: Reduced<V>) -> Self {
        let square = r * r;
        let (odd, cosine) = if const { strides_on::<V>() } {
            let even = fma(square * r, horner(square, &P_STRIDE_COS), excess);
            (horner(square, &P_STRIDE_SIN), r * even)
        } else {
            let even = horner(contractible(square), &P_STEP_COS).0;
            (horner(contractible(square), &P_STEP_SIN).0, square * even)
        };
        Self { r, lack: mul_add(square * r, odd, excess), cosine }
    }

    /// The sine after a step with the sine `s` and the cosine `c`: `math/trig/sum.g`.
    #[inline(always)]
    pub fn after(self, s: DoubleWord<V>, c: DoubleWord<V>) -> Sum<V> {
        let (r, mut slope) = (self.r, c);
        if const { strides_on::<V>() } {
            slope = plus_product(c.hi, s.hi, r * -0.5);
            slope.lo = slope.lo + fma(s.lo, r * -0.5, c.lo);
        }
        Sum {
            line: line::<false, V>(s, slope, r),
            curve: mul_add(s.hi, self.cosine, -c.hi * self.lack),
        }
    }
}

/// See [`Sum::enclose`].
pub const fn roundings<V: Lanes<f64>>() -> f64 {
    match (strides_on::<V>(), V::FUSED) {
        (true, _) => 15.5,
        (_, true) => 12.0,
        _ => 13.5,
    }
}

/// An argument, as a step of the table and a remainder.
#[derive(Clone, Copy)]
pub struct Angle<V> {
    z: V,
    sine: DoubleWord<V>,
    cosine: DoubleWord<V>,
    remainder: Remainder<V>,
    /// See [`reduce_unfused`].
    doubt: Option<V>,
}

/// The reduction below [`HUGE`], and its doubt.
#[inline(always)]
pub fn reduce_to_step<V: Lanes<f64>>(x: V) -> (Reduced<V>, Option<V>) {
    if const { V::FUSED } {
        return (reduce(x, const { places::<V>() }), None);
    }
    let (reduced, doubt) = reduce_unfused(x, const { places::<V>() });
    (reduced, Some(doubt))
}

impl<V: Lanes<f64>> Angle<V> {
    /// For an x below [`HUGE`], and its [`Angle::head_start`] if that is known.
    #[inline(always)]
    pub fn new(x: V, head_start: Option<&V>) -> Self {
        if let Some(z) = head_start {
            return Self::of(z, reduce_by(x, *z, const { places::<V>() }), None);
        }
        let (reduced, doubt) = reduce_to_step(x);
        Self::of(&{ reduced.z }, reduced, doubt)
    }

    /// The place in the table, for lanes that gain by knowing it early.
    #[inline(always)]
    pub fn head_start(x: V) -> Option<V> {
        if const { V::FUSED && !strides_on::<V>() } {
            Some(count(x, const { places::<V>() }))
        } else {
            None
        }
    }

    /// For any finite x.
    #[inline(always)]
    pub fn anywhere(x: V) -> Self {
        x.apart(
            #[inline(always)]
            |x| {
                let is_near = x.abs().lt_bits(x.number(HUGE));
                let (mut reduced, doubt) = reduce_to_step(x.keep(is_near));
                if !V::all(is_near) {
                    let far = huge::reduce(x, const { places::<V>() });
                    reduced = Reduced {
                        z: V::select(is_near, reduced.z, far.z),
                        r: V::select(is_near, reduced.r, far.r),
                        excess: V::select(is_near, reduced.excess, far.excess),
                    };
                }
                Self::of(&{ reduced.z }, reduced, doubt)
            },
        )
    }

    #[inline(always)]
    fn of(z: &V, reduced: Reduced<V>, doubt: Option<V>) -> Self {
        static TABLE: PairTable<320> = PairTable(WAVE);
        let [sine, cosine] = if const { strides_on::<V>() } {
            [
                (z.lookup(const { &strides(0, 0) }), z.lookup(const { &strides(0, 1) })),
                (z.lookup(const { &strides(64, 0) }), z.lookup(const { &strides(64, 1) })),
            ]
        } else {
            let turns = (TABLE.0.first_chunk::<256>(), TABLE.0.last_chunk());
            let (Some(sines), Some(cosines)) = turns else { unreachable!("it has over a turn") };
            z.lookup_pairs_in_place([sines, cosines])
        };
        let (sine, cosine) =
            (DoubleWord { hi: sine.0, lo: sine.1 }, DoubleWord { hi: cosine.0, lo: cosine.1 });
        Self { z: *z, sine, cosine, remainder: Remainder::new(reduced), doubt }
    }

    /// The function, rounded toward zero if `TRUNCATED`, and else to nearest.
    #[inline(always)]
    pub fn round<G: Wave, const TRUNCATED: bool>(self) -> Estimate<f64, V> {
        let Self { z, sine, cosine, remainder, doubt } = self;
        let sum = if const { G::IS_COSINE } {
            remainder.after(cosine, DoubleWord { hi: -sine.hi, lo: -sine.lo })
        } else {
            remainder.after(sine, cosine)
        };
        let y = ziv::round::<TRUNCATED, f64, V>(sum.enclose(const { roundings::<V>() }, doubt));
        if const { strides_on::<V>() } {
            // That table has a half turn, and the next bit of z tells which.
            y.with_value(y.value().add_bits(z.shl_bits(59).sign_bit()))
        } else {
            y
        }
    }
}
