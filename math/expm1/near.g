// Within a step of zero, exact expm1's two sums bracket e^x - 1. Below 2^-60 both round to x.
#include "../exp/common.g"
#include "facts/polynomials.h"

x2 = rnd(x * x);
p = MUL_ADD(MUL_ADD(MUL_ADD(MUL_ADD(SMALL_P4, x, SMALL_P3), x, SMALL_P2), x, SMALL_P1), x, SMALL_P0);
lo = rnd(x2 * p);
margin = rnd(x2 * 1b-51);
P = (((SMALL_P4 * x + SMALL_P3) * x + SMALL_P2) * x + SMALL_P1) * x + SMALL_P0;
TRUE = x + (x * x) * (P + polynomial_error);

// Each rounding, as a relative error.
#define SLIP(rounded, exact) ((rounded - (exact)) / (exact))
e1 = SLIP(x2, x * x);
e2 = SLIP(lo, x2 * p);
e3 = SLIP(margin, x2 * 1b-51);
e4 = SLIP(rnd(margin - lo), margin - lo);
e5 = SLIP(rnd(lo + margin), lo + margin);
// Over x^2.
lo_share = p * (1 + e1) * (1 + e2);
margin_share = 1b-51 * (1 + e1) * (1 + e3);
lo_error = (p - P) - polynomial_error + p * (e1 + e2 + e1 * e2);

{
  |x| in [1b-60, SMALL_RADIUS] /\ polynomial_error in SMALL_P_ERROR
->
  (TRUE - lower) / (x * x) >= 0 /\ (upper - TRUE) / (x * x) >= 0
}

#define NONZERO x <> 0, x2 <> 0, p <> 0
margin - lo -> (x * x) * (margin_share - lo_share) { NONZERO };
(TRUE - lower) / (x * x) -> margin_share - lo_error + (margin_share - lo_share) * e4 { NONZERO, margin - lo <> 0 };
(upper - TRUE) / (x * x) -> margin_share + lo_error + (margin_share + lo_share) * e5 { NONZERO, lo + margin <> 0 };
$ x in (0);
