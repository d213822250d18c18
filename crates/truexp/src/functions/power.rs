//! b^x = 2^n · e^r in any base b, with n a multiple of 1/N and r = x·ln b − n·ln 2.

use core::marker::PhantomData;

use super::edges::{Input, Limits};
use super::exact::{self, Bracket, Sum};
use super::grids::{Full, Grid, InMemory, InRegisters, Reduced};
use super::step::{Step, shifter};
use super::{approx, fast, widened};
use crate::constants::fast::{OFFSET_F64, SHIFTER_F64};
use crate::fixed::{self, Rounding, Word};
use crate::float::Format;
use crate::kernel::{self, Estimate, Kernel};
use crate::lanes::{BUILD_HAS_FMA, Lanes, fma, mul_add};

/// Correctly rounded.
pub struct Exact<B>(PhantomData<B>);
/// Within 1 ulp.
pub struct Fast<B>(PhantomData<B>);
/// Within a relative 1e-6.
pub struct Approx<B>(PhantomData<B>);

/// A base b.
pub trait Base: 'static {
    /// Its constants for f32.
    const SINGLE: Radix<f32>;
    /// Its constants for f64.
    const DOUBLE: Radix<f64>;
    /// Its constants for the integer path.
    const FIXED: fixed::Radix;
    /// log2 b in two parts, of which the first has an exact product with an f32.
    const WIDE_LOG2: [f64; 2];
    /// See [`widened::correct`].
    const CLOSE_CALLS: &[[f32; 2]];
}

/// The constants of a base b, for one type.
pub struct Radix<F> {
    /// log2 b.
    pub log2: F,
    /// L and T, with ln 2 = L·ln b + T.
    pub octave: [F; 2],
    /// The same, with an L so short that an f64 holds n·L.
    pub short_octave: [F; 2],
    /// ln b in two parts.
    pub ln: [F; 2],
    /// The same, with 26 bits at most in the first.
    pub short_ln: [F; 2],
    /// [`Kernel::USUAL`].
    pub usual: F,
    /// Lower than that, since the `approx` table's entries are about 1/6.
    pub usual_for_approx: F,
    /// Where results leave the normal range.
    pub limits: Limits<F>,
}

impl<F: Format> Radix<F> {
    #[inline(always)]
    fn is_e(&self) -> bool {
        self.ln[0].into() == 1.0
    }

    #[inline(always)]
    fn is_two(&self) -> bool {
        self.log2.into() == 1.0
    }

    /// f · ln b, as a leading part and the rest. |f| is at most 2^-9 without FMA.
    #[inline(always)]
    fn times_ln<V: Lanes<F>>(&self, f: V) -> (V, V) {
        if V::FUSED {
            let [high, low] = self.ln;
            let r = f * high;
            (r, fma(f, low, fma(f, high, -r)))
        } else {
            let (to_35_places, [high, low]) = (F::nearest(1.5 * (1 << 17) as f64), self.short_ln);
            let head = (f + to_35_places) - to_35_places;
            (head * high, (f - head) * high + f * low)
        }
    }

    /// The step and x − n·L, by the same operations on every machine.
    #[inline(always)]
    fn reduce<const N: usize, V: Lanes<F>, const EDGES: bool>(
        &self,
        x: V,
        shifter: F,
    ) -> (Input<F, V, EDGES>, Step<F, V, N>, V) {
        let input = Input::new(x, &self.limits);
        let step = Step::fixed(input.x, self.log2, shifter);
        (input, step, fma(step.n, -self.octave[0], input.x)) // Exact.
    }

    /// b^x / 2^k, to some 10 bits beyond the type's.
    #[inline(always)]
    pub fn sum<G: Grid<F, N>, const N: usize, V: Lanes<F>>(&self, x: V) -> (Step<F, V, N>, Sum<V>) {
        let [l, tail] = if G::IS_SHORT { self.short_octave } else { self.octave };
        let step = Step::near(x, self.log2);
        let (t, repair) = G::lookup(step);
        let f = mul_add(step.n, -l, x); // Exact.
        let (r, rest) = if self.is_e() {
            (f, repair)
        } else {
            let (r, low) = self.times_ln(f);
            (r, repair + low)
        };
        let d = if self.is_two() { rest } else { mul_add(step.n, -tail, rest) };
        // A scalar waits for its table entry, and gains by adding it last.
        let u =
            if V::COUNT == 1 && self.is_e() { mul_add(step.n, -tail, r) + repair } else { r + d };
        (step, G::evaluate(t, Reduced { r, d, u, is_slight: self.is_e() || self.is_two() }))
    }

    /// The exact tier at the lanes' own width, with a rounding test.
    #[inline(always)]
    pub fn tested<G: Grid<F, N>, const N: usize, V: Lanes<F>, const EDGES: bool>(
        &self,
        x: V,
    ) -> Estimate<F, V>
    where
        F: Bracket,
    {
        let input = Input::<F, V, EDGES>::new(x, &self.limits);
        let (step, sum) = self.sum::<G, N, V>(input.tame());
        exact::round(input, step, sum)
    }
}

impl Radix<f64> {
    /// [`Radix::sum`], with the table that suits the lanes.
    #[inline(always)]
    pub fn best_sum<V: Lanes<f64>>(&self, x: V) -> (Step<f64, V, 256>, Sum<V>) {
        if const { V::REGISTER_TABLE >= 16 } {
            self.sum::<InRegisters, 256, V>(x)
        } else {
            self.sum::<InMemory, 256, V>(x)
        }
    }

    /// The whole n nearest to x · log2 b, and r.
    #[inline(always)]
    pub fn by_octaves<V: Lanes<f64>>(&self, x: V) -> (Step<f64, V, 1>, V) {
        let (step, [l, tail]) = (Step::near(x, self.log2), self.short_octave);
        let f = mul_add(step.n, -l, x); // Exact.
        let r = f * self.ln[0];
        (step, if self.is_two() { r } else { mul_add(step.n, -tail, r) })
    }
}

/// b^x for an f32 that was widened.
#[inline(always)]
pub fn wide<B: Base, V: Lanes<f64>>(x: V) -> V {
    if const { V::IN_LOOP } {
        let (step, r) = B::DOUBLE.by_octaves(x);
        let power = step.power();
        return mul_add(power, widened::expm1(r), power);
    }
    let (step, [high, low]) = (Step::near(x, B::DOUBLE.log2), B::WIDE_LOG2);
    let f = x * high - step.n; // Exact.
    widened::exp2(step, if B::DOUBLE.is_two() { f } else { f + x * low })
}

impl<B: Base> Kernel<f32> for Exact<B> {
    const USUAL: f32 = B::SINGLE.usual;
    const PLATEAU: Option<[f32; 2]> = Some([B::SINGLE.limits.vanishing, 0.0]);
    /// The longer chain of base 10 needs every register to hide it.
    const CROWDED: bool = B::SINGLE.log2 < 2.0;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        if const { V::FUSED && V::REGISTER_TABLE >= 32 } {
            B::SINGLE.tested::<InRegisters, 32, V, EDGES>(x)
        } else if const { V::FUSED && V::REGISTER_TABLE >= 8 } {
            B::SINGLE.tested::<InRegisters, 8, V, EDGES>(x)
        } else {
            let input = Input::<_, V, EDGES>::new(x, &B::SINGLE.limits);
            let [low, high] = input.x.widen();
            let y = widened::narrow(input, [wide::<B, _>(low), wide::<B, _>(high)]);
            Estimate::certain(widened::correct(x, y, B::CLOSE_CALLS))
        }
    }

    #[inline(always)]
    fn integers<W: Word>(x: W, rounding: Rounding) -> Option<W> {
        Some(fixed::power::<f32, W>(&B::FIXED, x, rounding))
    }

    /// One lane takes the widened route, which doubts nothing, and is quicker than integers.
    #[inline(always)]
    fn settle(x: f32) -> f32 {
        kernel::estimate::<Self, _, BUILD_HAS_FMA>(x).value.0
    }
}

impl<B: Base> Kernel<f64> for Exact<B> {
    const USUAL: f64 = B::DOUBLE.usual;
    const PLATEAU: Option<[f64; 2]> = Some([B::DOUBLE.limits.vanishing, 0.0]);
    const CROWDED: bool = true;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        if const { !EDGES && V::FUSED && V::COUNT > 1 && V::REGISTER_TABLE < 16 } {
            let (step, sum) = B::DOUBLE.sum::<Full, 256, V>(x);
            return exact::round_full(step, sum);
        }
        let input = Input::<_, V, EDGES>::new(x, &B::DOUBLE.limits);
        let (step, sum) = B::DOUBLE.best_sum(input.tame());
        exact::round(input, step, sum)
    }

    #[inline(always)]
    fn integers<W: Word>(x: W, rounding: Rounding) -> Option<W> {
        Some(fixed::power::<f64, W>(&B::FIXED, x, rounding))
    }
}

/// The `fast` tier for one type, with the extras that fused operations need.
pub trait Quick: Format {
    /// This type's constants of a base.
    fn radix<B: Base>() -> &'static Radix<Self>;

    /// b^x · e^`low` / 2^`drop`. `low` is below an ulp of x, and `drop` is whole. For f64, a
    /// `drop` other than 0 also multiplies every result by the same number near 1.
    fn power<B: Base, V: Lanes<Self>, const EDGES: bool>(x: V, low: Option<V>, drop: Self) -> V;
}

impl Quick for f32 {
    #[inline(always)]
    fn radix<B: Base>() -> &'static Radix<f32> {
        &B::SINGLE
    }

    #[inline(always)]
    fn power<B: Base, V: Lanes<f32>, const EDGES: bool>(x: V, low: Option<V>, drop: f32) -> V {
        let radix @ Radix { octave: [_, tail], ln: [ln, _], .. } = B::SINGLE;
        let (input, step, f) = radix.reduce::<8, V, EDGES>(x, shifter::<f32, 8>() - drop);
        let u = match low {
            Some(low) => fma(f, ln, fma(step.n, -tail, low)),
            None if radix.is_e() => fma(step.n, -tail, f),
            None if radix.is_two() => f * ln,
            None => fma(f, ln, step.n * -tail),
        };
        let rough = if radix.is_e() && low.is_none() { f } else { u };
        fast::reconstruct(input, step.lowered(drop), &fast::SINGLES, fast::single(u, rough))
    }
}

impl Quick for f64 {
    #[inline(always)]
    fn radix<B: Base>() -> &'static Radix<f64> {
        &B::DOUBLE
    }

    #[inline(always)]
    fn power<B: Base, V: Lanes<f64>, const EDGES: bool>(x: V, low: Option<V>, drop: f64) -> V {
        let radix @ Radix { octave: [_, tail], ln: [ln, _], .. } = B::DOUBLE;
        let (input, step, f) = radix.reduce::<16, V, EDGES>(x, SHIFTER_F64 - drop);
        // The offset is the logarithm of the table's constant factor. In base e, z in place of n
        // takes it off at no cost.
        let u = match low {
            Some(low) => fma(f, ln, fma(step.n, -tail, low - OFFSET_F64)),
            None if radix.is_e() => fma(step.z, -tail, f),
            None if radix.is_two() => fma(f, ln, -OFFSET_F64),
            None => fma(f, ln, fma(step.n, -tail, -OFFSET_F64)),
        };
        fast::reconstruct(input, step.lowered(drop), &fast::DOUBLES, fast::double(u))
    }
}

impl<B: Base, F: Quick> Kernel<F> for Fast<B>
where
    Exact<B>: Kernel<F>,
{
    const USUAL: F = Exact::<B>::USUAL;
    const PLATEAU: Option<[F; 2]> = Exact::<B>::PLATEAU;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        Estimate::certain(F::power::<B, V, EDGES>(x, None, F::default()))
    }
}

impl<B: Base> Kernel<f32> for Approx<B> {
    const USUAL: f32 = B::SINGLE.usual_for_approx;
    const PLATEAU: Option<[f32; 2]> = Exact::<B>::PLATEAU;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let radix @ Radix { octave: [_, tail], ln: [ln, _], .. } = B::SINGLE;
        let (input, step, f) = radix.reduce::<4, V, EDGES>(x, shifter::<f32, 4>());
        // In base e the tail is small enough to leave out.
        let r = if radix.is_e() || radix.is_two() { f * ln } else { fma(f, ln, step.n * -tail) };
        Estimate::certain(approx::evaluate(input, step, r))
    }
}
