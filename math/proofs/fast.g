// For table entry J, the fast tier's result is within 0.45 ulp of e^x / 2^k before its last
// rounding, and so within 0.95 ulp after it.
#include "common.g"

#define JOIN(a, b, c) a##b##c
#define ENTRY(j, suffix) JOIN(FAST_T, j, suffix)

t = given0;
z = rnd(x * LOG2_E + FAST_SHIFTER);
n = rnd(z - FAST_SHIFTER);
r = rnd(n * MINUS_LN2_HIGH + x);
u = rnd(z * MINUS_LN2_LOW + r);
u2 = rnd(u * u);
low = rnd(u2 * rnd(u * FAST_C3 + FAST_C2) + u);
p = rnd(rnd(u2 * u2) * rnd(u2 * FAST_C6 + rnd(u * FAST_C5 + FAST_C4)) + low);

// Capitals are true values. Since n and r are exact, e^x / 2^k = (t + entry_error) * e^U.
U = (z * MINUS_LN2_LOW + r) - n * ln2_error;
U2 = U * U;
P = (U2 * U2) * (U2 * FAST_C6 + (U * FAST_C5 + FAST_C4)) + (U2 * (U * FAST_C3 + FAST_C2) + U);
TRUE = (t + entry_error) * (1 + P + polynomial_error);

{
  x in X_RANGE /\ @FLT(x, 53) /\ SIZE_OF_X(1b-6)
  /\ t in [ENTRY(J, ), ENTRY(J, )] /\ entry_error in ENTRY(J, _ERROR)
  /\ ln2_error in LN2_ERROR /\ polynomial_error in FAST_POLYNOMIAL_ERROR
->
  n - (z - FAST_SHIFTER) in [0, 0]
  /\ IS_EXACT(r, n * MINUS_LN2_HIGH + x)
  /\ U in FAST_U_RANGE
#if J == 0
  /\ TRUE >= 0.5 /\ |(result - TRUE) * 1b53| <= 0.45
#else
  /\ TRUE >= 1 /\ |(result - TRUE) * 1b52| <= 0.45
#endif
}

n - x * LOG2_E -> (n - (z - FAST_SHIFTER)) + (z - (x * LOG2_E + FAST_SHIFTER));
n -> (n - x * LOG2_E) + x * LOG2_E;
n * MINUS_LN2_HIGH + x -> x * (1 + LOG2_E * MINUS_LN2_HIGH) + (n - x * LOG2_E) * MINUS_LN2_HIGH;
u - U -> (u - (z * MINUS_LN2_LOW + r)) + n * ln2_error;
result - TRUE -> t * ((p - P) - polynomial_error) - entry_error * (1 + P + polynomial_error);
