// Among the special cases, the two sums bracket floor + e^x / 2^k. FLOOR is 0 or a power of two,
// and HI is one binade of the range that exact.g proves.
#include "common.g"

sum = rnd(floor + hi);
gap = rnd(floor - sum);
lost = rnd(gap + hi);
rest = rnd(lost + lo);
margin = MUL_ADD(floor, 1b-103, RAISED_MARGIN);
TRUE = floor + hi + lo + shortfall;
slips = (gap - (floor - sum)) + (lost - (gap + hi)) + (rest - (lost + lo));

{
  floor in [FLOOR, FLOOR] /\ @FIX(floor, 0) /\ hi in HI /\ @FLT(hi, 53)
  /\ |lo| <= 1b-18 /\ shortfall in [0, WIDTH]
->
  gap - (floor - sum) in [0, 0] /\ TRUE - lower >= 0 /\ upper - TRUE >= 0
}

floor - sum -> -(sum - (floor + hi)) - hi;
gap + hi -> (gap - (floor - sum)) - (sum - (floor + hi));
TRUE - lower -> shortfall + margin - slips + (rnd(margin - rest) - (margin - rest));
upper - TRUE -> margin - shortfall + slips + (rnd(rest + margin) - (rest + margin));
