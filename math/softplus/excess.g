// Before its last rounding, ln(1 + e) is within 1.49 ulp, where e is f + low + miss, and ../exp/fast.g bounds the miss.
// A HIGH result is between 1/2 and 1. A sum with a larger number has lost more, but is as much larger.
#define low (f * low_share)
#define lost (f * lost_share)
#include "../exp/common.g"
#include "facts/polynomials.h"

#define ROUNDED(a, b, c) rnd(a * b + c)
#define EXACTLY(a, b, c) (a * b + c)
#define POLYNOMIAL(STEP, z) STEP(STEP(STEP(STEP(STEP(STEP(STEP(STEP(STEP(STEP(P_10, z, P_9), z, P_8), z, P_7), z, P_6), z, P_5), \
  z, P_4), z, P_3), z, P_2), z, P_1), z, P_0)
s = rnd(f / rnd(f + 1b1));
square = rnd(s * s);
half = rnd(f * -1b-1);
p = POLYNOMIAL(ROUNDED, square);
rest = rnd(square * p + (-rnd(half * f)));
hi = rnd(exact_hi);
gap = rnd(f - hi);
line_lo = rnd(half * f + gap);
slip = rnd(half * low + low);
small = rnd(lost + rnd(line_lo + slip));

// Capitals are true values.
S = f / (f + 1b1);
SQUARE = S * S;
HALF = f * -1b-1;
P = POLYNOMIAL(EXACTLY, SQUARE) + p_error;
REST = SQUARE * P + (-(HALF * f));
LOG = f * (1 + HALF) + S * REST;
TRUE = LOG + (low + miss) / (1 + f) + f * high_terms + lost;
error = hi + rnd(exact_lo) - TRUE;

{
  f in SIZES /\ @FLT(f, 53) /\ |low_share| <= 1025b-63 /\ |lost_share| <= 1b-48 /\ |high_terms| <= 1b-100 /\ p_error in P_ERROR
  // By Sterbenz's lemma.
  /\ gap - (f - hi) in [0, 0] /\ half - HALF in [0, 0]
#ifdef HIGH
  /\ |miss * 1b53| <= 0.45
->
  LOG in [0.5, 1] /\ |error * 1b53| <= 1.49
#else
  /\ |miss / f * 1b53| <= 0.901
->
  |error / LOG * 1b53| <= 1.49
#endif
}

miss -> miss * 1b53 * 1b-53;
miss -> (miss / f * 1b53) * f * 1b-53 { f <> 0 };
p - P -> (p - POLYNOMIAL(EXACTLY, SQUARE)) - p_error;
half * f + gap -> (gap - (f - hi)) - (hi - exact_hi);
error -> (rnd(exact_lo) - exact_lo) + (s * rest - S * REST) + (small - (lost + (line_lo + slip))) + (line_lo - (half * f + gap))
  + (gap - (f - hi)) + (half - HALF) * (f + low) + (slip - (half * low + low)) + low * f * (1 - f) / (2 * (1 + f))
  - miss / (1 + f) - f * high_terms { 1 + f <> 0, f + 1b1 <> 0 };
$ f;
