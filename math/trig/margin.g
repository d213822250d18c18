// The two sums of the rounding test enclose the true value, given what sum.g proves. So does the margin,
// which is all that directed rounding needs. By symmetry, the high word is positive, and the curve has a SIGN.
// The HYPERBOLIC functions share this proof, and ERF takes it as one of those.
#define lo (hi * lo_share)
#include "common.g"

#if defined STRIDE
#define FACTOR 31b-54
#elif defined ERF
#define FACTOR 1b-50
#elif defined UNFUSED || defined HYPERBOLIC
#define FACTOR 27b-54
#else
#define FACTOR 3b-51
#endif

least = rnd(|hi| * 1b-67);
#if defined UNFUSED && !defined HYPERBOLIC
weight = rnd(|curve| + doubt);
#else
weight = |curve|;
#endif
#ifdef UNFUSED
scaled = rnd(weight * FACTOR);
#else
scaled = weight * FACTOR;
#endif
margin = rnd(scaled + least);
low = rnd(curve + lo);

TRUE = hi + lo + curve / (1 + curve_error) + hi * line_error + doubt * doubt_error;

// Each rounding errs by a part of its result. That holds without underflow, and r is over 2^-61.
#define ROUNDS(value, exact, part) value - (exact) * (1 + part) in [0, 0] /\ |part| <= 1b-53
#define LEFT(value, exact, part) (value - (exact) * (1 + part))

{
  hi in [1b-62, 1b11] /\ curve * (SIGN) in [0, 1] /\ |lo_share| <= 1b-20
  /\ |curve_error| <= CURVE_ERROR /\ |line_error| <= LINE_ERROR /\ |doubt_error| <= 2b-53
  /\ |curve| - curve * (SIGN) in [0, 0] /\ ROUNDS(least, |hi| * 1b-67, e0) /\ ROUNDS(margin, scaled + least, e1)
  /\ ROUNDS(low, curve + lo, e2) /\ ROUNDS(rnd(margin - low), margin - low, e3) /\ ROUNDS(rnd(low + margin), low + margin, e4)
#ifdef UNFUSED
#ifdef HYPERBOLIC
  /\ doubt in [0, 0] /\ e5 in [0, 0]
#endif
  /\ doubt in [0, 1] /\ ROUNDS(weight, |curve| + doubt, e5) /\ ROUNDS(scaled, weight * FACTOR, e6)
#define SCALE ((1 + e5) * (1 + e6) * FACTOR)
#define SCALED_LEFT (LEFT(scaled, weight * FACTOR, e6) + LEFT(weight, |curve| + doubt, e5) * FACTOR * (1 + e6))
#else
  /\ doubt in [0, 0]
#define SCALE FACTOR
#define SCALED_LEFT (-doubt * FACTOR)
#endif
->
  TRUE - lower >= 0 /\ upper - TRUE >= 0
}

#define MARGIN_LEFT (LEFT(margin, scaled + least, e1) + (1 + e1) * (SCALED_LEFT + (|curve| - curve * (SIGN)) * SCALE \
  + LEFT(least, |hi| * 1b-67, e0) + (|hi| - hi) * 1b-67 * (1 + e0)))
#define GAP(side, e) \
  (curve * (SIGN)) * (SCALE * (1 + e1) * (1 + e) + side * (SIGN) * (e2 + e + e2 * e + curve_error / (1 + curve_error))) \
  + hi * (1b-67 * (1 + e0) * (1 + e1) * (1 + e) + side * (lo_share * (e2 + e + e2 * e) - line_error)) \
  + doubt * (SCALE * (1 + e1) * (1 + e) - side * doubt_error) + (MARGIN_LEFT + side * LEFT(low, curve + lo, e2)) * (1 + e)
TRUE - lower -> GAP((-1), e3) + LEFT(rnd(margin - low), margin - low, e3) { 1 + curve_error <> 0 };
upper - TRUE -> GAP(1, e4) + LEFT(rnd(low + margin), low + margin, e4) { 1 + curve_error <> 0 };
