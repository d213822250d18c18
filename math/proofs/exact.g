// The exact tier's two sums, before they are rounded, bracket e^x / 2^k.
#include "common.g"

t = given0;
repair = given1;
z = MUL_ADD(x, LOG2_E, 3b43);
n = rnd(z - 3b43);
r = MUL_ADD(n, MINUS_LN2_SHORT_HIGH, x);
d = MUL_ADD(n, MINUS_LN2_SHORT_LOW, repair);
#ifdef SCALAR
partial = MUL_ADD(n, MINUS_LN2_SHORT_LOW, r);
u = rnd(partial + repair);
#else
u = rnd(r + d);
#endif

// Capitals are true values. Since r is exact, e^x / 2^k = t * e^U.
D = (n * MINUS_LN2_SHORT_LOW + repair) + (BIAS + repair_error - n * ln2_error);
U = r + D;
#ifdef SPLIT
P = (U * U) * (U * EXACT_C5 + EXACT_C4) + (U * EXACT_C3 + EXACT_C2);
#else
P = ((EXACT_C5 * U + EXACT_C4) * U + EXACT_C3) * U + EXACT_C2;
#endif
TRUE = t * (1 + U + U * U * P + polynomial_error);

#ifdef SPLIT
p = MUL_ADD(rnd(u * u), MUL_ADD(u, EXACT_C5, EXACT_C4), MUL_ADD(u, EXACT_C3, EXACT_C2));
lifted = rnd(r + 3b25);
head = rnd(lifted - 3b25);
hi = MUL_ADD(t, head, t);
rest = rnd(r - head);
lo = MUL_ADD(rnd(rnd(t * u) * u), p, rnd(t * rnd(rest + d)));
LO = ((t * U) * U) * P + t * ((r - head) + D);
#define T_BITS @FIX(t, -25)
#else
p = rnd(rnd(rnd(EXACT_C5 * u + EXACT_C4) * u + EXACT_C3) * u + EXACT_C2);
w = rnd(rnd(u * p) * u + d);
W = (U * P) * U + D;
hi = rnd(t * r + t);
gap = rnd(t - hi);
lost = rnd(t * r + gap);
lo = rnd(t * w + lost);
#define T_BITS @FIX(t, -52)
#endif

{
  x in X_RANGE /\ @FLT(x, 53) /\ SIZE_OF_X(1b-10)
  /\ t in T_RANGE /\ T_BITS /\ repair in D_RANGE /\ repair_error in D_ERROR
  /\ ln2_error in LN2_SHORT_ERROR /\ polynomial_error in EXACT_POLYNOMIAL_ERROR
->
  n - (z - 3b43) in [0, 0]
  /\ IS_EXACT(r, n * MINUS_LN2_SHORT_HIGH + x)
  /\ U in EXACT_U_RANGE
  /\ TRUE - lower in [0, WIDTH]
  /\ upper - TRUE >= 0
  // What raised.g assumes.
  /\ hi in [0.99, 1.999] /\ |lo| <= 1b-18
}

n - x * LOG2_E -> (n - (z - 3b43)) + (z - (x * LOG2_E + 3b43));
n -> (n - x * LOG2_E) + x * LOG2_E;
n * MINUS_LN2_SHORT_HIGH + x -> x * (1 + LOG2_E * MINUS_LN2_SHORT_HIGH) + (n - x * LOG2_E) * MINUS_LN2_SHORT_HIGH;
d - D -> (d - (n * MINUS_LN2_SHORT_LOW + repair)) - (BIAS + repair_error - n * ln2_error);
upper - TRUE -> (rnd(lo + WIDTH) - (lo + WIDTH)) + WIDTH - (TRUE - lower);
#ifdef SCALAR
u - U -> (u - (partial + repair)) + (partial - (n * MINUS_LN2_SHORT_LOW + r)) - (BIAS + repair_error - n * ln2_error);
#endif
#ifdef SPLIT
r - head -> -(head - (lifted - 3b25)) - (lifted - (r + 3b25));
head -> r - (r - head);
TRUE - lower -> t * polynomial_error - (lo - LO) - (hi - (t * head + t));
#else
t - hi -> -(hi - (t * r + t)) - t * r;
t * r + gap -> (gap - (t - hi)) - (hi - (t * r + t));
TRUE - lower -> t * (polynomial_error - (w - W)) - (lo - (t * w + lost)) - (lost - (t * r + gap)) - (gap - (t - hi));
#endif
