// From what piece.g proves, ln erfc is within the weight times 2^-58 of the sum, as ../pow/margin.g needs. The
// curve has a SIGN, and each rounding errs by a part of its result, or by under 2^-1000.
#define ERF
#include "../trig/common.g"

low = rnd(curve + lo);
weight = rnd(exact_weight);
size = curve * (SIGN);
TRUE = hi + lo + curve / (1 + curve_error) + line_error;

{
  size in [0, 1b-8] /\ |curve| - size in [0, 0] /\ |lo| <= 1b-20 /\ |curve_error| <= CURVE_ERROR /\ |line_error| <= 37b-73
  /\ low - (curve + lo) * (1 + part) in [-1b-1000, 1b-1000] /\ |part| <= 1b-53
->
  weight in [0, 16] /\ |(sum - TRUE) / weight| <= 1b-58
}

curve -> size * (SIGN);
sum - TRUE -> size * (SIGN) * (part + curve_error / (1 + curve_error)) + lo * part - line_error
  + (low - (curve + lo) * (1 + part)) { 1 + curve_error <> 0 };
$ size;
