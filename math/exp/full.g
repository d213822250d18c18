// With the table at full precision, the exact tier's two sums bracket b^x / 2^k in the fast domain.
#include "common.g"

#define LOG2 OF_BASE(LOG2)
#define MINUS_L OF_BASE(MINUS_L)
#define MINUS_T OF_BASE(MINUS_T)
#define LN(part) OF_BASE(LN_##part)

t = given0;
repair = given1;
z = rnd(x * LOG2 + 3b43);
n = rnd(z - 3b43);
f = rnd(n * MINUS_L + x);

// Capitals are true values. Since f is exact, b^x / 2^k = t * e^r * e^D.
SMALL_SLIP = BIAS + repair_error - n * tail_error;
#if OF_BASE(NUMBER) == 0
#define r f
d = rnd(n * MINUS_T + repair);
D = (n * MINUS_T + repair) + SMALL_SLIP;
#else
r = rnd(f * LN(HIGH));
r_lost = rnd(f * LN(HIGH) + (-r));
low = rnd(f * LN(LOW) + r_lost);
LOW = f * LN(LOW) + (f * LN(HIGH) + (-r));
small = rnd(repair + low);
#if OF_BASE(NUMBER) == 2
#define d small
#define TAIL_SLIP (-n * MINUS_T)
#else
d = rnd(n * MINUS_T + small);
#define TAIL_SLIP (d - (n * MINUS_T + small))
#endif
D = (f * (LN(HIGH) + LN(LOW) + ln_error) - r) + (n * MINUS_T + repair) + SMALL_SLIP;
#endif

P = ((EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + EXACT_C2;
POWER = 1 + r + r * r * P + polynomial_error;
// e^D - 1 - D lies between 0 and D^2.
TRUE = t * POWER * (1 + D + second_order);

p = rnd(rnd(rnd(EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + LOWERED_C2);
LOWERED = ((EXACT_C5 * r + EXACT_C4) * r + EXACT_C3) * r + LOWERED_C2;
w = rnd(rnd(r * p + d) * r + d);
W = (r * LOWERED + d) * r + d;
hi = rnd(t * r + t);
gap = rnd(t - hi);
lost = rnd(t * r + gap);
lo = rnd(t * w + lost);

// The lower sum falls short by t * r^2 * GROWING + STEADY, and lo = t * r^2 * LOWERED + REST.
GROWING = (EXACT_C2 - LOWERED_C2) + D * P;
STEADY = t * (polynomial_error * (1 + D) - (d - D) * (1 + r) + second_order * POWER - (w - W))
  - (lo - (t * w + lost)) - (lost - (t * r + gap)) - (gap - (t - hi));
REST = t * (d * (1 + r) + (w - W)) + lost + (lo - (t * w + lost));

{
  x in OF_BASE(FAST_RANGE) /\ @FLT(x, 53) /\ SIZE_OF_X(WITHIN_A_STEP)
  /\ t in T_RANGE /\ @FIX(t, -52) /\ repair in FULL_D_RANGE /\ repair_error in FULL_D_ERROR
  /\ tail_error in OF_BASE(T_ERROR) /\ ln_error in LN(ERROR)
  /\ polynomial_error in EXACT_POLYNOMIAL_ERROR /\ second_order in SLIGHT_SQUARE
->
  n - (z - 3b43) in [0, 0]
  /\ IS_EXACT(f, n * MINUS_L + x)
  /\ r in EXACT_U_RANGE /\ D in SLIGHT_RANGE
  /\ TRUE - lower >= 0
  /\ upper - TRUE >= 0
}

n - x * LOG2 -> (n - (z - 3b43)) + (z - (x * LOG2 + 3b43));
n -> (n - x * LOG2) + x * LOG2;
n * MINUS_L + x -> x * (1 + LOG2 * MINUS_L) + (n - x * LOG2) * MINUS_L;
#if OF_BASE(NUMBER) == 0
d - D -> (d - (n * MINUS_T + repair)) - SMALL_SLIP;
#else
D -> d - (d - D);
f * LN(HIGH) + (-r) -> -(r - f * LN(HIGH));
d - D -> (small - (repair + low)) + (low - LOW) + TAIL_SLIP - f * ln_error - SMALL_SLIP;
#endif
t - hi -> -(hi - (t * r + t)) - t * r;
t * r + gap -> (gap - (t - hi)) - (hi - (t * r + t));
TRUE - lower -> t * (r * r) * GROWING + STEADY;
upper - TRUE -> t * (r * r) * ((STRETCH - 1) * LOWERED - GROWING) + (STRETCH - 1) * REST
  + (rnd(lo * STRETCH + WIDTH) - (lo * STRETCH + WIDTH)) + WIDTH - STEADY;
