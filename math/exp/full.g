// With the table at full precision, the exact tier's two sums bracket b^x / 2^k in the fast domain.
#include "common.g"

t = given0;
repair = given1;
#include "full_reduction.g"

// b^x / 2^k = t * e^r * e^D.
P = ((EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + EXACT_C2;
POWER = 1 + r + r * r * P + polynomial_error;
// e^D - 1 - D lies between 0 and D^2.
TRUE = t * POWER * (1 + D + second_order);

p = rnd(rnd(rnd(EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + LOWERED_C2);
LOWERED = ((EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + LOWERED_C2;
w = rnd(rnd(r * p + d) * r + d);
W = (r * LOWERED + d) * r + d;
hi = rnd(t * r + t);
gap = rnd(t - hi);
lost = rnd(t * r + gap);
lo = rnd(t * w + lost);

// The lower sum falls short by t * r^2 * GROWING + STEADY, and lo = t * r^2 * LOWERED + REST.
GROWING = (EXACT_C2 - LOWERED_C2) + D * P;
STEADY = t * (polynomial_error * (1 + D) - (d - D) * (1 + r) + second_order * POWER - (w - W))
  - (lo - (t * w + lost)) - (lost - (t * r + gap)) - (gap - (t - hi));
REST = t * (d * (1 + r) + (w - W)) + lost + (lo - (t * w + lost));

{
  x in OF_BASE(FAST_RANGE) /\ @FLT(x, 53) /\ SIZE_OF_X(WITHIN_A_STEP)
  /\ t in T_RANGE /\ @FIX(t, -52) /\ repair in FULL_D_RANGE /\ repair_error in FULL_D_ERROR
  /\ tail_error in OF_BASE(T_ERROR) /\ ln_error in LN(ERROR)
  /\ polynomial_error in EXACT_POLYNOMIAL_ERROR /\ second_order in SLIGHT_SQUARE
->
  n - (z - 3b43) in [0, 0]
  /\ IS_EXACT(f, n * MINUS_L + x)
  /\ r in EXACT_U_RANGE /\ D in SLIGHT_RANGE
  /\ TRUE - lower >= 0
  /\ upper - TRUE >= 0
}

#include "full_reduction_hints.g"
t - hi -> -(hi - (t * r + t)) - t * r;
t * r + gap -> (gap - (t - hi)) - (hi - (t * r + t));
TRUE - lower -> t * (r * r) * GROWING + STEADY;
upper - TRUE -> t * (r * r) * ((STRETCH - 1) * LOWERED - GROWING) + (STRETCH - 1) * REST
  + (rnd(lo * STRETCH + WIDTH) - (lo * STRETCH + WIDTH)) + WIDTH - STEADY;
