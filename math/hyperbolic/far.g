// Beyond the tables, the two sums enclose (e^x -+ e^-x) / 2^k, from what ../exp/exact.g proves of e^x / 2^k.
// So does the margin, which is all that directed rounding needs.
#include "../exp/common.g"

POWER = hi + lo + shortfall;
term = rnd(scale / rnd(hi + lo));
#ifdef COSH
#define CENTRED (term + HALF_WIDTH)
#define SIGN 1
#else
#define CENTRED (HALF_WIDTH - term)
#define SIGN (-1)
#endif
centred = rnd(CENTRED);
rest = rnd(lo + centred);
TRUE = POWER + SIGN * (scale / POWER + dropped);
error = hi + rest - TRUE;
#define MARGIN 33b-72

{
  hi in [0.99, 1.999] /\ |lo| <= 1b-18 /\ shortfall in [0, WIDTH] /\ scale in [0, 1b-22] /\ dropped in [0, 1b-180]
->
  |error| <= MARGIN /\ TRUE - lower >= 0 /\ upper - TRUE >= 0
}

hi + lo - POWER -> -shortfall;
error -> (rest - (lo + centred)) + (centred - (HALF_WIDTH + SIGN * term)) + SIGN * (term - scale / POWER - dropped)
  + (HALF_WIDTH - shortfall);
centred - (HALF_WIDTH + SIGN * term) -> centred - CENTRED;
TRUE - lower -> MARGIN - error + (rnd(MARGIN - rest) - (MARGIN - rest));
upper - TRUE -> MARGIN + error + (rnd(rest + MARGIN) - (rest + MARGIN));
