// For an f32 scalar, the f64 that is rounded last is within the ULPS of single.rs of 2^W. The table's
// entry, given0, is taken without its power of two.
#include "../exp/common.g"
#include "facts/polynomials.h"

#define C(i) EXP2_STEP_##i

scaled = rnd(y * 3248660424278399b-51);
#ifdef UNFUSED
w = rnd(scaled * ln);
#else
w = scaled * ln;
#endif
z = rnd(w + 3b43);
n = rnd(z - 3b43);
F = w + (-n);
f = rnd(F);
Q = C(2) * (F * F) + (C(1) * F + C(0));
// The errors of ln, of log2 e and of the products make 2^(W - w) = 1 + drift.
drift = w * exponent_error * nearly_ln2;
BULK = (given0 * F) * Q + given0;
TRUE = (BULK + given0 * polynomial_error) * (1 + entry_share) * (1 + drift);

{
  w in [-128, 128] /\ |exponent_error| <= 33b-51 /\ nearly_ln2 in [0.69, 0.7]
  /\ given0 in [1, 2] /\ |entry_share| <= 1b-53 /\ polynomial_error in EXP2_STEP_ERROR
->
  |F| <= 0x1.00000002p-9 /\ |(rnd(result) - TRUE) / rnd(result)| <= 3b-39
}

F -> -(n - (z - 3b43)) - (z - (w + 3b43));
rnd(result) - TRUE -> (rnd(result) - BULK) - given0 * polynomial_error
  - (BULK + given0 * polynomial_error) * (entry_share + drift + entry_share * drift);
