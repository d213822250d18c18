// Before its last rounding, a `fast` logarithm is within 0.49 ulp, and so within 0.99 after it.
#include "../exp/common.g"
#include "facts/bases.h"
#include "facts/tables.h"

#define LOW_STEPS(S, z, high) S(S(S(S(S(S(high, z, C(5)), z, C(4)), z, C(3)), z, C(2)), z, C(1)), z, C(0))
#ifdef WIDE
#define C(i) R_WIDE_##i
#define HORNER(S, z) LOW_STEPS(S, z, S(C(7), z, C(6)))
#else
#define C(i) R_NARROW_##i
#define HORNER(S, z) LOW_STEPS(S, z, C(6))
#endif
#define EXACTLY(a, b, c) (a * b + c)

s = rnd(f / rnd(f + 1b1));
z = rnd(s * s);
half = rnd(f * 1b-1);
u = rnd(z * HORNER(MUL_ADD, z) + rnd(half * f));
a = rnd(e * LN2_HIGH);
#ifdef SPLIT
minus_half = rnd(f * -1b-1);
added = rnd(minus_half * f + f);
hi = rnd(a + added);
gap = rnd(a - hi);
moved = rnd(gap + f);
lost = rnd(minus_half * f + moved);
#else
#define added f
hi = rnd(a + f);
gap = rnd(a - hi);
lost = rnd(gap + f);
#endif
rest = rnd(e * REGISTERS_LN2_LOW + lost);
small = rnd(s * u + rest);
#ifdef SPLIT
#define lo small
#else
lo = rnd((-half) * f + small);
#endif

// Capitals are true values.
S = f / (f + 1b1);
Z = S * S;
U = Z * HORNER(EXACTLY, Z) + (f * 1b-1) * f;
SLIP = S * Z * polynomial_error + e * 1b-52 * ln2_error;
LN = (e * LN2_HIGH + f) + e * REGISTERS_LN2_LOW - (f * 1b-1) * f + S * U + SLIP;
ln_error = hi + lo - LN;

#ifdef SCALED
bottom = rnd(lo * OF_BASE(HIGH) + rnd(hi * OF_BASE(LOW)));
FACTOR = OF_BASE(HIGH) + OF_BASE(LOW) + factor_error;
TRUE = LN * FACTOR;
error = result - TRUE;
#else
#define TRUE LN
error = result - LN;
#endif

#if defined TINY
#define RANGE f in TINY
#elif defined ABOVE
#define RANGE f in [1b-5, C(GREATEST)]
#elif defined BELOW
#define RANGE f in [C(LEAST), -1b-5]
#else
#define RANGE f in [C(LEAST), C(GREATEST)]
#endif
#define FROM(least, bound) (|TRUE| >= least /\ |error| <= bound)

{
  e in EXPONENT /\ @FIX(e, 52) /\ RANGE /\ @FLT(f, 53)
  /\ ln2_error in LN2_ERROR /\ polynomial_error in C(ERROR) /\ factor_error in OF_BASE(ERROR)
  // By the theorem of Fast2Sum.
  /\ gap - (a - hi) in [0, 0]
->
  |error / TRUE| <= 62b-60 \/ FROM(1b-3, 62b-62) \/ FROM(1b-2, 62b-61)
}

gap + f -> (gap - (a - hi)) - (hi - (a + added)) - (added - f);
#ifdef SPLIT
added - f -> (added - (minus_half * f + f)) + minus_half * f;
minus_half * f + moved -> (moved - (gap + f)) + (gap - (a - hi)) - (hi - (a + added)) - (added - (minus_half * f + f));
#define OF_SQUARE (moved - (gap + f)) + (lost - (minus_half * f + moved)) + (minus_half - f * -1b-1) * f
#else
#define OF_SQUARE (lost - (gap + f)) + (lo - ((-half) * f + small)) - (half - f * 1b-1) * f
#endif
ln_error -> OF_SQUARE + (gap - (a - hi)) + (a - e * LN2_HIGH) + (rest - (e * REGISTERS_LN2_LOW + lost)) + (small - (s * u + rest))
  + (s * u - S * U) - SLIP;
#ifdef SCALED
error -> ln_error * FACTOR + (bottom - (lo * OF_BASE(HIGH) + rnd(hi * OF_BASE(LOW))))
  + (rnd(hi * OF_BASE(LOW)) - hi * OF_BASE(LOW)) - hi * factor_error - lo * (OF_BASE(LOW) + factor_error);
#endif
$ f;
