// For f64, the exact tier's two sums enclose x^y / 2^k, and with RAISED, its sum with a floor in that range.
// They start from the lower bound of ../exp/exact.g, and the bounds of ../log/sum.g and product.g. erfc shares this
// proof, and starts from ../erf/weight.g.
#include "../exp/common.g"

rough = rnd(hi + lo);
corrected = MUL_ADD(rough, low, lo);
unraised = MUL_ADD(weight, DOUBLED_FACTOR, LEAST_MARGIN);
// The true exponent is w.hi + low + drift, and so its exponential has this factor.
POWER = hi + lo + shortfall;
drift = weight * DOUBLED_FACTOR * share;
TRUE_POWER = POWER * (1 + low + drift + high_terms);
error = (corrected - (rough * low + lo)) + ((rough - (hi + lo)) - shortfall) * low - shortfall - POWER * high_terms;
spare = (unraised - (weight * DOUBLED_FACTOR + LEAST_MARGIN)) + LEAST_MARGIN;

#ifdef RAISED
sum = rnd(floor + hi);
lost = rnd(rnd(floor - sum) + hi);
rest = rnd(lost + corrected);
margin = MUL_ADD(|floor|, 1b-103, unraised);
TRUE = floor + TRUE_POWER;
#define OF_FLOOR (sum + lost - (floor + hi)) + (rest - (lost + corrected))
#define MORE_MARGIN (margin - (|floor| * 1b-103 + unraised)) + |floor| * 1b-103
#else
#define rest corrected
#define margin unraised
#define TRUE TRUE_POWER
#define OF_FLOOR 0
#define MORE_MARGIN 0
#endif

{
  hi in [0.99, 1.999] /\ |lo| <= 1b-18 /\ shortfall in [0, WIDTH] /\ |low| <= 1b-42
  /\ weight in [0, 16] /\ |share| <= 0.5001 /\ |high_terms| <= 1b-83
#ifdef RAISED
  // By the theorem of Fast2Sum.
  /\ floor in RAISED /\ sum + lost - (floor + hi) in [0, 0]
#endif
->
  TRUE - lower >= 0 /\ upper - TRUE >= 0
}

TRUE - lower -> weight * DOUBLED_FACTOR * (1 + POWER * share) + spare + MORE_MARGIN - error - (OF_FLOOR)
  + (rnd(margin - rest) - (margin - rest));
upper - TRUE -> weight * DOUBLED_FACTOR * (1 - POWER * share) + spare + MORE_MARGIN + error + (OF_FLOOR)
  + (rnd(rest + margin) - (rest + margin));
#ifdef RAISED
lost -> (sum + lost - (floor + hi)) - (sum - (floor + hi));
$ floor;
#endif
