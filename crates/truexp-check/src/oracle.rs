//! The true value of a function, placed among the floats of a type.

use truexp::directed::Rounding;

use crate::Real;
use crate::arguments::Arguments;
use crate::function::{Big, Function};

/// Far more than the 158 bits that the hardest known input needs.
const BIGNUM_BITS: usize = 256;

/// How near a rounding boundary, in ulps, an f32 result may be before f64 no longer decides it.
const TOO_CLOSE: f64 = 1.0 / (1 << 20) as f64;

/// A function's true value at one input.
#[derive(Clone, Copy, Debug)]
pub struct Truth<F> {
    /// The correctly rounded result.
    pub nearest: F,
    /// The spacing of floats at the true value, or at the term that it has [cancelled](Function::cancelled).
    pub ulp: f64,
    /// The true value less `nearest`, in ulps.
    pub residual: f64,
}

impl<F: Real> Truth<F> {
    /// The value of `function` at `x`.
    #[inline]
    pub fn of(function: &Function, x: Arguments<F>) -> Self {
        // IEEE 754 gives no number for a signalling NaN, which widening would hide.
        if x.iter().any(|x| (F::INFINITE + 1..F::QUIET_NAN).contains(&x.size_bits())) {
            return Self::from_f64(f64::NAN);
        }
        let x = x.map(F::into).ends;
        let truth = Self::in_its_own_ulps(function, x);
        let Some(term) = function.cancelled else { return truth };
        let ulp = truth.ulp.max(Self::from_f64(term(x)).ulp);
        Self { ulp, residual: truth.residual * (truth.ulp / ulp), ..truth }
    }

    #[inline]
    fn in_its_own_ulps(function: &Function, x: [f64; 2]) -> Self {
        let is_special = (function.is_special)(x);
        if F::WIDTH == 32 || is_special {
            let truth = Self::from_f64((function.in_f64)(x));
            if is_special || truth.residual.abs() < 0.5 - TOO_CLOSE {
                return truth;
            }
        }
        Self::by_bignum(function, x)
    }

    #[inline]
    fn from_f64(value: f64) -> Self {
        let nearest = F::nearest(value);
        let binade = ((value.to_bits() >> 52) & 0x7ff) as i64 - 1023;
        let ulp = Self::ulp_in(binade);
        let is_finite = nearest.into().is_finite();
        Self {
            nearest,
            ulp,
            residual: if is_finite { (value - nearest.into()) / ulp } else { 0.0 },
        }
    }

    #[cold]
    fn by_bignum(function: &Function, x: [f64; 2]) -> Self {
        let x =
            x.map(|x| Big::try_from(x).expect("x is finite").with_precision(BIGNUM_BITS).value());
        let value = (function.in_bignum)(&x);
        if value == Big::ZERO {
            return Self::from_f64(0.0);
        }
        let negative = value < Big::ZERO;
        let size = if negative { -value } else { value };
        let binade = size.repr().exponent() as i64 + size.repr().digits() as i64 - 1;
        let binade = binade.max(Self::LEAST_BINADE);

        let ulps = size >> (binade - i64::from(F::FRACTION_BITS)) as isize;
        let rounded = ulps.to_int().value();
        let residual = (ulps - &rounded).to_f64().value();
        let units = u64::try_from(rounded).expect("a significand fits 64 bits");
        let field = (binade - Self::LEAST_BINADE).min(2 * F::BIAS as i64 + 1) as u64;
        let nearest = F::from_pattern(((field << F::FRACTION_BITS) + units).min(F::INFINITE));
        let ulp = Self::ulp_in(binade);
        let residual = if nearest.pattern() == F::INFINITE { 0.0 } else { residual };
        if negative {
            Self { nearest: -nearest, ulp, residual: -residual }
        } else {
            Self { nearest, ulp, residual }
        }
    }

    /// The result in any direction.
    #[inline]
    pub fn rounded(&self, function: &Function, x: Arguments<F>, rounding: Rounding) -> F {
        let (x, epsilon) = (x.map(F::into).ends, Self::ulp_in(0));
        // The true value less `nearest` has this sign.
        let side = (function.side)(x, self.nearest.into(), epsilon).unwrap_or_else(|| {
            let is_too_close = F::WIDTH == 32 && self.residual.abs() < TOO_CLOSE;
            if is_too_close { Self::by_bignum(function, x).residual } else { self.residual }
        });
        let is_negative = self.nearest.pattern() & F::SIGN != 0;
        let is_inward = if is_negative { side > 0.0 } else { side < 0.0 };
        let moves = match rounding {
            Rounding::Nearest => false,
            Rounding::Up => side > 0.0,
            Rounding::Down => side < 0.0,
            Rounding::TowardZero => is_inward,
        };
        let (pattern, step) = (self.nearest.pattern(), u64::from(moves));
        F::from_pattern(if is_inward { pattern - step } else { pattern + step })
    }

    const LEAST_BINADE: i64 = 1 - F::BIAS as i64;

    #[inline]
    fn ulp_in(binade: i64) -> f64 {
        let binade = binade.clamp(Self::LEAST_BINADE, F::BIAS as i64);
        f64::from_bits(((binade + 1023) as u64) << 52) / (1u64 << F::FRACTION_BITS) as f64
    }

    /// The error of `y` in ulps. It is infinite if only one of them is finite.
    #[inline]
    pub fn ulps(&self, y: F) -> f64 {
        let (y, nearest): (f64, f64) = (y.into(), self.nearest.into());
        if y.is_finite() && nearest.is_finite() {
            ((y - nearest) / self.ulp - self.residual).abs()
        } else if y.canonical() == nearest.canonical() {
            0.0
        } else {
            f64::INFINITY
        }
    }

    /// The relative error of `y`, after allowing one least subnormal.
    #[inline]
    pub fn relative(&self, y: F) -> f64 {
        let ulps = self.ulps(y);
        let excess = ulps - Self::ulp_in(Self::LEAST_BINADE) / self.ulp;
        if ulps == 0.0 || ulps.is_infinite() {
            ulps
        } else {
            excess.max(0.0)
                / (self.nearest.into() / self.ulp + self.residual).abs().max(f64::MIN_POSITIVE)
        }
    }
}
