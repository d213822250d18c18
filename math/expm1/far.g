// Away from zero, exact expm1's two sums bracket e^x / 2^k - m, for m in M.
#include "../exp/common.g"

sum = rnd(hi + (-m));
part = rnd(sum - hi);
lost = rnd(rnd(hi - rnd(sum - part)) + rnd((-m) - part));
centred = rnd(lo + HALF_WIDTH);
rest = rnd(lost + centred);
margin = MUL_ADD(m, 1b-103, EXPM1_MARGIN);
TRUE = hi + lo + shortfall - m;
two_sum_error = lost - ((hi + (-m)) - sum);
slips = two_sum_error + (centred - (lo + HALF_WIDTH)) + (rest - (lost + centred));

{
  // The shortfall also covers an m that was left out.
  m in M /\ hi in [0.99, 1.999] /\ |lo| <= 1b-18 /\ shortfall in [-1b-114, WIDTH]
  // Knuth's theorem.
  /\ two_sum_error in [0, 0]
->
  TRUE - lower >= 0 /\ upper - TRUE >= 0
}

lost -> two_sum_error - (sum - (hi + (-m)));
TRUE - lower -> shortfall - HALF_WIDTH + margin - slips + (rnd(margin - rest) - (margin - rest));
upper - TRUE -> HALF_WIDTH - shortfall + margin + slips + (rnd(rest + margin) - (rest + margin));
