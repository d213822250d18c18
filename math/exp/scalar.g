// A scalar's two sums bracket b^x in the fast domain. Only t has the factor 2^k, and what is rounded
// with that factor is normal, so k = 0 stands for all.
#include "common.g"

repair = given0;
t = given1;
#include "full_reduction.g"

// b^x = t * (1 + TAIL) * e^r * e^SLIGHT, and e^SLIGHT - 1 - SLIGHT lies between 0 and SLIGHT^2.
TAIL = repair + BIAS + repair_error;
SLIGHT = D - TAIL;
P = (EXACT_C5 * r + EXACT_C4) * (r * r) + (EXACT_C3 * r + EXACT_C2);
POWER = (r * r) * P + (r + 1) + polynomial_error;
TRUE = t * POWER * (1 + TAIL) * (1 + SLIGHT + second_order);

square = rnd(r * r);
p = rnd(rnd(EXACT_C5 * r + EXACT_C4) * square + rnd(EXACT_C3 * r + EXACT_C2));
lifted = rnd(r + 3b25);
head = rnd(lifted - 3b25);
power = rnd(square * p + rnd(r + 1b0));
rest = rnd(square * p + rnd(r - head));
w = rnd(d * power + rest);
hi = rnd(t * head + t);

// The lower sum falls short by t * SHORTFALL.
SHORTFALL = polynomial_error - (rest - ((r * r) * P + (r - head))) - (w - (d * power + rest))
  - d * ((power - ((r * r) * P + (r + 1))) - polynomial_error)
  + POWER * (TAIL * SLIGHT + (1 + TAIL) * second_order - (d - D));

{
  x in OF_BASE(FAST_RANGE) /\ @FLT(x, 53) /\ SIZE_OF_X(WITHIN_A_STEP)
  /\ t in T_RANGE /\ @FIX(t, -25) /\ repair in SCALAR_D_RANGE /\ repair_error in SCALAR_D_ERROR
  /\ tail_error in OF_BASE(T_ERROR) /\ ln_error in LN(ERROR)
  /\ polynomial_error in EXACT_POLYNOMIAL_ERROR /\ second_order in SLIGHT_SQUARE
->
  n - (z - 3b43) in [0, 0]
  /\ IS_EXACT(f, n * MINUS_L + x)
  /\ r in EXACT_U_RANGE /\ SLIGHT in SLIGHT_RANGE
  /\ TRUE - lower >= 0
  /\ upper - TRUE >= 0
}

#include "full_reduction_hints.g"
#if OF_BASE(NUMBER) == 0
SLIGHT -> n * MINUS_T - n * tail_error;
#else
SLIGHT -> f * (LN(LOW) + ln_error) - (r - f * LN(HIGH)) + n * MINUS_T - n * tail_error;
#endif
r - head -> -(head - (lifted - 3b25)) - (lifted - (r + 3b25));
head -> r - (r - head);
TRUE - lower -> t * SHORTFALL - (hi - (t * head + t));
upper - TRUE -> t * ((rnd(w + RELATIVE_WIDTH) - (w + RELATIVE_WIDTH)) + RELATIVE_WIDTH - SHORTFALL)
  + (hi - (t * head + t));
