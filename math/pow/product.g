// For f64, w is within 2^-94 of y times the logarithm's sum, and its low word is what margin.g and
// ../exp/fast.g assume. With the 2^-67 of ../log/sum.g, w is off by under 0.046 ulp of its exponential.
#include "../exp/common.g"

ln_hi = rnd(hi + lo);
ln_lo = rnd(rnd(hi - ln_hi) + lo);
w_hi = rnd(y * ln_hi);
lost = rnd(y * ln_hi + (-w_hi));

{
  // By the theorem of Fast2Sum, ln_hi + ln_lo is hi + lo, and ln_lo is within half an ulp.
  |y * ln_hi| <= 747 /\ |y * ln_lo| <= 747b-53
->
  |w_hi + rnd(result) - y * (ln_hi + ln_lo)| <= 1b-94 /\ |rnd(result)| <= 1b-42
}

y * ln_hi + (-w_hi) -> -(w_hi - y * ln_hi);
w_hi + rnd(result) - y * (ln_hi + ln_lo) -> (lost - (y * ln_hi + (-w_hi))) + (rnd(result) - (y * ln_lo + lost));
