// Before its last rounding, fast expm1 is within a relative 0.95 * 2^-54, which is under half an
// ulp. N is the range of n, M is m, and DROPPED is what m lacks. With REDUCTION, this instead
// proves what the other runs assume of f and u.
#include "../exp/common.g"
#include "facts/polynomials.h"

m = given0;
z = rnd(x * EXP_LOG2 + 3b51);
n = rnd(z - 3b51);
f = rnd(n * EXP_MINUS_L + x);
u = rnd(n * EXP_MINUS_T + f);

#ifdef REDUCTION
{
  x in [-40, 710] /\ @FLT(x, 53) /\ SIZE_OF_X(1b-2)
->
  n - (z - 3b51) in [0, 0] /\ IS_EXACT(f, n * EXP_MINUS_L + x) /\ u in EXPM1_U_RANGE /\ n in [-58, 1024]
}

n - x * EXP_LOG2 -> (n - (z - 3b51)) + (z - (x * EXP_LOG2 + 3b51));
n -> (n - x * EXP_LOG2) + x * EXP_LOG2;
n * EXP_MINUS_L + x -> x * (1 + EXP_LOG2 * EXP_MINUS_L) + (n - x * EXP_LOG2) * EXP_MINUS_L;
#else

#define HORNER(R) R(R(R(R(R(R(R(R(R(EXPM1_Q9 * u + EXPM1_Q8) * u + EXPM1_Q7) * u + EXPM1_Q6) * u + EXPM1_Q5) \
    * u + EXPM1_Q4) * u + EXPM1_Q3) * u + EXPM1_Q2) * u + EXPM1_Q1) * u + EXPM1_Q0)
back = rnd(f - u);
d = rnd(n * EXP_MINUS_T + back);
d_term = rnd(d * u + d);
cubic = rnd(rnd(rnd(u * u) * u) * HORNER(rnd) + d_term);
gap = rnd(m - 1b0);
hi = rnd(u - gap);
hi_excess = rnd(rnd(hi + gap) - u);
gap_excess = rnd(m - rnd(gap + 1b0));
excess = rnd(hi_excess + gap_excess);
rest = rnd(excess - cubic);
half = rnd(u * -1b-1);
tail = rnd(half * u + rest);

// Capitals are true values, and e^x / 2^k = e^u * e^D.
D = (n * EXP_MINUS_T + (f - u)) - n * tail_error;
CUBIC = ((u * u) * u) * HORNER() + (d * u + d);
HIGHER = u * u * (0.5 + u * (HORNER() + polynomial_error));
TRUE = (1 - m - dropped + u + HIGHER) + (1 + u + HIGHER) * D * (1 + D * curvature);
fast_two_sum_error = hi_excess - (hi - (u - gap));

{
  n in N /\ m in M /\ dropped in DROPPED /\ u in EXPM1_U_RANGE /\ U_PART /\ |f| <= 0.35
  /\ |u| in [1b-200, 1] /\ tail_error in EXP_T_ERROR /\ polynomial_error in EXPM1_Q_ERROR
  // (e^D - 1 - D) / D^2.
  /\ curvature in [0, 1]
  // Dekker's theorem, since the gap is 0 or at least 1/2.
  /\ fast_two_sum_error in [0, 0]
->
#ifdef SATURATED
  // An ulp is 2 or more.
  TRUE <= -1b53 /\ |rnd(result) - TRUE| <= 1.5
#else
  |(result - TRUE) / TRUE| <= 243b-62
#endif
}

f - u -> -(u - (n * EXP_MINUS_T + f)) - n * EXP_MINUS_T;
n * EXP_MINUS_T + (f - u) -> -(u - (n * EXP_MINUS_T + f));
n * EXP_MINUS_T + back -> (n * EXP_MINUS_T + (f - u)) + (back - (f - u));
d - D -> (d - (n * EXP_MINUS_T + back)) + (back - (f - u)) + n * tail_error;
hi_excess -> fast_two_sum_error + (hi - (u - gap));
result - TRUE -> -(tail - (half * u + rest)) - (half - u * -1b-1) * u - (rest - (excess - cubic))
    - (excess - (hi_excess + gap_excess)) - fast_two_sum_error + ((m - 1) - gap - gap_excess) + dropped
    + (cubic - CUBIC) + (d - D) * (1 + u) - u * u * u * polynomial_error
    - D * (HIGHER + (1 + u + HIGHER) * D * curvature);
#ifndef SATURATED
(result - TRUE) / TRUE $ u;
#endif
#endif
