//! A kernel with the arithmetic that most often surrounds it, in one pass.

use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::{Function, Interval, Kernel, Saturation};
use crate::lanes::{Lanes, Scalar};

/// The steps around f in `f(x · factor · y) · scale + offset`. Any can be left out, and each rounds.
#[derive(Clone, Copy, Default)]
pub struct Frame<T> {
    pub factor: Option<T>,
    pub has_y: bool,
    pub scale: Option<T>,
    pub offset: Option<T>,
}

/// A kernel of one argument in a frame, which takes x and y. `I` is 1, as the kernel's own type says.
#[derive(Clone, Copy)]
pub struct Framed<K, F, const I: usize>(pub K, pub Frame<F>);

impl<K, F: Format, const I: usize> Framed<K, F, I> {
    #[inline(always)]
    fn finish<V: Lanes<F>>(self, mut y: V) -> V {
        if let Some(scale) = self.1.scale {
            y = y * scale;
        }
        if let Some(offset) = self.1.offset { y + offset } else { y }
    }
}

impl<K: 'static, F: Format, const I: usize> Function<2> for Framed<K, F, I> {}

impl<K: Kernel<F, I>, F: Format, const I: usize> Kernel<F, 2> for Framed<K, F, I> {
    type Function = Self;

    const FAST_DOMAIN: [Interval<F>; 2] = [K::FAST_DOMAIN[0], Interval::below(1.0)];
    const PADDING: [f64; 2] = [K::PADDING[0], 0.0];
    const SATURATION: Option<Saturation> = K::SATURATION;
    const CARRIES_NAN: bool = K::CARRIES_NAN;
    const UNROLL: usize = K::UNROLL;

    #[inline(always)]
    fn prepare<V: Lanes<F>>(self, [mut x, y]: [V; 2]) -> [V; 2] {
        if let Some(factor) = self.1.factor {
            x = x * factor;
        }
        [if self.1.has_y { x * y } else { x }, y.splat_bits(0)]
    }

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x, _]: [V; 2]) -> Estimate<F, V> {
        let y = self.0.fast_path([x; I]);
        y.with_value(self.finish(y.value()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x, _]: [V; 2]) -> Estimate<F, V> {
        let y = self.0.special_cases([x; I]);
        y.with_value(self.finish(y.value()))
    }

    #[inline(always)]
    fn saturated<V: Lanes<F>>(self, x: V, limit: f64) -> V {
        self.finish(self.0.saturated(x, limit))
    }

    #[inline(always)]
    fn accurate_path(self, [x, _]: [F; 2]) -> [F; 1] {
        [self.finish(Scalar::<F>::new(self.0.accurate_path([x; I])[0])).0]
    }
}
