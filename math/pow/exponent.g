// For f32, w is within a small part of y * log2 x. m is 1 only where w is exact, or e is not zero.
#include "../exp/common.g"
#include "facts/polynomials.h"

#define C(i) JOIN(LOG2_, TIER, _##i)
#ifdef IS_FAST
#define HORNER(S, z) S(S(S(S(C(4), z, C(3)), z, C(2)), z, C(1)), z, C(0))
#define BOUND 39b-43
#else
#define HORNER(S, z) S(S(S(S(S(C(5), z, C(4)), z, C(3)), z, C(2)), z, C(1)), z, C(0))
#define BOUND 33b-50
#endif
#define EXACTLY(a, b, c) (a * b + c)
#ifndef M
#define M [0.7, 1.42]
#endif

s = rnd(rnd(m - 1b0) / rnd(m + 1b0));
p = HORNER(MUL_ADD, rnd(s * s));
l = MUL_ADD(s, p, e);

// Capitals are true values.
S = (m - 1b0) / (m + 1b0);
Z = S * S;
P = HORNER(EXACTLY, Z) + polynomial_error;
L = S * P + e;

{
  e in E /\ m in M /\ @FIX(m, -24) /\ Z in SQUARE_RANGE /\ |y| in [1b-149, 1b64]
  /\ polynomial_error in C(ERROR)
->
  |rnd(result) -/ y * L| <= BOUND
}

p - P -> (p - HORNER(EXACTLY, Z)) - polynomial_error;
$ m in 16;
