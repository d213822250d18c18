// For f32, the f64 that is rounded last is within a small part of 2^W, for the true exponent W. That is
// the ULPS of single.rs, or 0.08 ulp of an f32.
#include "../exp/common.g"
#include "facts/polynomials.h"

#define C(i) JOIN(EXP2_, TIER, _##i)
#define LOW_STEPS(S, high) S(S(S(S(S(S(high, f, C(5)), f, C(4)), f, C(3)), f, C(2)), f, C(1)), f, C(0))
#ifdef IS_FAST
#define HORNER(S) LOW_STEPS(S, C(6))
#define EXPONENT_BOUND 39b-43
#define BOUND 5b-30
#else
#define HORNER(S) LOW_STEPS(S, S(S(C(8), f, C(7)), f, C(6)))
#define EXPONENT_BOUND 33b-50
#define BOUND 3b-39
#endif
#define EXACTLY(a, b, c) (a * b + c)

z = rnd(w + 3b51);
n = rnd(z - 3b51);
f = rnd(w - n);
// f is exact, since it is the low bits of w. 2^(W - w) = 1 + drift, by exponent.g.
drift = w * exponent_error * nearly_ln2;
TRUE = (HORNER(EXACTLY) + polynomial_error) * (1 + drift);

{
  w in [-152.5, 128.5] /\ |exponent_error| <= EXPONENT_BOUND /\ nearly_ln2 in [0.69, 0.7]
  /\ polynomial_error in C(ERROR)
->
  |f| <= 0.5 /\ |(rnd(result) - TRUE) / rnd(result)| <= BOUND
}

w - n -> -(n - (z - 3b51)) - (z - (w + 3b51));
rnd(result) - TRUE -> (rnd(result) - HORNER(EXACTLY)) - polynomial_error - (HORNER(EXACTLY) + polynomial_error) * drift;
$ f in 8;
