// The two sums enclose (e^x -+ e^-x) / 2^k, from what ../exp/exact.g proves of e^x / 2^k.
// So does the margin, which is all that directed rounding needs.
#include "../exp/common.g"

#ifdef COSH
#define SCALES [0, 1]
#define CENTRE HALF_WIDTH
#define MARGIN WIDTH
#else
#define SCALES [-1, 0]
#define CENTRE WIDTH
#define MARGIN 33b-71
#endif

head_lifted = rnd(hi + 3b25);
head = rnd(head_lifted - 3b25);
inverse = rnd(1 / rnd(hi + lo));
term = rnd(scale * inverse);
lifted = rnd(term + 3b25);
quotient = rnd(lifted - 3b25);
rest = rnd(rnd(hi - head) + lo);
first = MUL_ADD((-quotient), head, scale);
remainder = MUL_ADD((-quotient), rest, first);
centred = rnd(rest + CENTRE);
sum = rnd(head + quotient);
low = MUL_ADD(remainder, inverse, centred);

POWER = hi + lo + shortfall;
DIVISOR = head + rest;
REMAINDER = scale - quotient * DIVISOR;
TRUE = POWER + scale / POWER + dropped;
error = sum + low - TRUE;

{
  hi in [0.99, 1.999] /\ @FLT(hi, 53) /\ |lo| <= 1b-18 /\ shortfall in [0, WIDTH] /\ scale in SCALES /\ |dropped| <= 1b-180
->
  |error| <= MARGIN /\ TRUE - lower >= 0 /\ upper - TRUE >= 0
  // Directed rounding adds the two words by Fast2Sum, which is exact for such a sum.
  /\ @FIX(sum, -26) /\ |low| <= 1b-16
}

hi - head -> -(head - (head_lifted - 3b25)) - (head_lifted - (hi + 3b25));
quotient - term -> (quotient - (lifted - 3b25)) + (lifted - (term + 3b25));
DIVISOR - (hi + lo) -> (rest - (rnd(hi - head) + lo)) + (rnd(hi - head) - (hi - head));
inverse - 1 / DIVISOR -> (inverse - 1 / (hi + lo)) + (DIVISOR - (hi + lo)) / (DIVISOR * (hi + lo)) { DIVISOR <> 0, hi + lo <> 0 };
REMAINDER -> -DIVISOR * ((quotient - term) + (term - scale * inverse) + scale * (inverse - 1 / DIVISOR)) { DIVISOR <> 0 };
(-quotient) * head + scale -> REMAINDER + quotient * rest;
remainder - REMAINDER -> (remainder - ((-quotient) * rest + first)) + (first - ((-quotient) * head + scale));
(-quotient) * rest + first -> REMAINDER + (first - ((-quotient) * head + scale));
error -> (sum - (head + quotient)) + (low - (remainder * inverse + centred)) + (centred - (rest + CENTRE))
  + (remainder - REMAINDER) * inverse + REMAINDER * (inverse - 1 / DIVISOR)
  + CENTRE + ((DIVISOR - (hi + lo)) - shortfall) * (1 - scale / (DIVISOR * POWER)) - dropped { DIVISOR <> 0, POWER <> 0 };
TRUE - lower -> MARGIN - error + (rnd(MARGIN - low) - (MARGIN - low));
upper - TRUE -> MARGIN + error + (rnd(low + MARGIN) - (low + MARGIN));
