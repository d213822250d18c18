// The exact tier's two sums, before they are rounded, bracket b^x / 2^k.
#include "common.g"

#define LOG2 OF_BASE(LOG2)
#define MINUS_L OF_BASE(SHORT_MINUS_L)
#define MINUS_T OF_BASE(SHORT_MINUS_T)
#ifdef UNFUSED
#define LN(part) OF_BASE(SHORT_LN_##part)
#else
#define LN(part) OF_BASE(LN_##part)
#endif

t = given0;
repair = given1;
z = MUL_ADD(x, LOG2, 3b43);
n = rnd(z - 3b43);
f = MUL_ADD(n, MINUS_L, x);

// Capitals are true values. Since f is exact, b^x / 2^k = t * e^U.
SMALL_SLIP = BIAS + repair_error - n * tail_error;
#if OF_BASE(NUMBER) == 0
#define r f
d = MUL_ADD(n, MINUS_T, repair);
D = (n * MINUS_T + repair) + SMALL_SLIP;
#else
#ifdef UNFUSED
f_lifted = rnd(f + 3b16);
f_head = rnd(f_lifted - 3b16);
r = rnd(f_head * LN(HIGH));
f_rest = rnd(f - f_head);
low = rnd(rnd(f_rest * LN(HIGH)) + rnd(f * LN(LOW)));
LOW = (f - f_head) * LN(HIGH) + f * LN(LOW);
#else
r = rnd(f * LN(HIGH));
r_lost = rnd(f * LN(HIGH) + (-r));
low = rnd(f * LN(LOW) + r_lost);
LOW = f * LN(LOW) + (f * LN(HIGH) + (-r));
#endif
small = rnd(repair + low);
#if OF_BASE(NUMBER) == 2
#define d small
#else
d = MUL_ADD(n, MINUS_T, small);
#endif
D = (f * (LN(HIGH) + LN(LOW) + ln_error) - r) + (n * MINUS_T + repair) + SMALL_SLIP;
#endif
U = r + D;

#if OF_BASE(NUMBER) == 0 && defined SCALAR
partial = MUL_ADD(n, MINUS_T, r);
u = rnd(partial + repair);
#else
u = rnd(r + d);
#endif

#ifdef SPLIT
P = (EXACT_C5 * U + EXACT_C4) * (U * U) + (EXACT_C3 * U + EXACT_C2);
#else
P = ((EXACT_C5 * U + EXACT_C4) * U + EXACT_C3) * U + EXACT_C2;
#endif
TRUE = t * (1 + U + U * U * P + polynomial_error);

#ifdef SPLIT
p = MUL_ADD(MUL_ADD(EXACT_C5, u, EXACT_C4), rnd(u * u), MUL_ADD(EXACT_C3, u, EXACT_C2));
lifted = rnd(r + 3b25);
head = rnd(lifted - 3b25);
hi = MUL_ADD(t, head, t);
rest = rnd(r - head);
lo = MUL_ADD(rnd(rnd(t * u) * u), p, rnd(t * rnd(rest + d)));
LO = ((t * U) * U) * P + t * ((r - head) + D);
#define T_BITS @FIX(t, -25)
#else
p = rnd(rnd(rnd(EXACT_C5 * u + EXACT_C4) * u + EXACT_C3) * u + EXACT_C2);
w = rnd(rnd(u * p) * u + d);
W = (U * P) * U + D;
hi = rnd(t * r + t);
gap = rnd(t - hi);
lost = rnd(t * r + gap);
lo = rnd(t * w + lost);
#define T_BITS @FIX(t, -52)
#endif

{
  x in OF_BASE(X_RANGE) /\ @FLT(x, 53) /\ SIZE_OF_X(WITHIN_A_STEP)
  /\ t in T_RANGE /\ T_BITS /\ repair in D_RANGE /\ repair_error in D_ERROR
  /\ tail_error in OF_BASE(SHORT_T_ERROR) /\ ln_error in LN(ERROR)
  /\ polynomial_error in EXACT_POLYNOMIAL_ERROR
->
  n - (z - 3b43) in [0, 0]
  /\ IS_EXACT(f, n * MINUS_L + x)
  /\ U in EXACT_U_RANGE
  /\ TRUE - lower in [0, WIDTH]
  /\ upper - TRUE >= 0
  // What raised.g, ../expm1/far.g and ../hyperbolic/inverse.g assume.
  /\ hi in [0.99, 1.999] /\ |lo| <= 1b-18
}

n - x * LOG2 -> (n - (z - 3b43)) + (z - (x * LOG2 + 3b43));
n -> (n - x * LOG2) + x * LOG2;
n * MINUS_L + x -> x * (1 + LOG2 * MINUS_L) + (n - x * LOG2) * MINUS_L;
upper - TRUE -> (rnd(lo + WIDTH) - (lo + WIDTH)) + WIDTH - (TRUE - lower);
#if OF_BASE(NUMBER) == 0
d - D -> (d - (n * MINUS_T + repair)) - SMALL_SLIP;
#ifdef SCALAR
u - U -> (u - (partial + repair)) + (partial - (n * MINUS_T + r)) - SMALL_SLIP;
#endif
#else
D -> d - (d - D);
#ifdef UNFUSED
f - f_head -> -(f_head - (f_lifted - 3b16)) - (f_lifted - (f + 3b16));
f_head -> f - (f - f_head);
#define PRODUCT_SLIP (r - f_head * LN(HIGH))
#else
f * LN(HIGH) + (-r) -> -(r - f * LN(HIGH));
#define PRODUCT_SLIP 0
#endif
#if OF_BASE(NUMBER) == 2
#define TAIL_SLIP (-n * MINUS_T)
#else
#define TAIL_SLIP (d - (n * MINUS_T + small))
#endif
d - D -> (small - (repair + low)) + (low - LOW) + TAIL_SLIP + PRODUCT_SLIP - f * ln_error - SMALL_SLIP;
#endif
#ifdef SPLIT
r - head -> -(head - (lifted - 3b25)) - (lifted - (r + 3b25));
head -> r - (r - head);
TRUE - lower -> t * polynomial_error - (lo - LO) - (hi - (t * head + t));
#else
t - hi -> -(hi - (t * r + t)) - t * r;
t * r + gap -> (gap - (t - hi)) - (hi - (t * r + t));
TRUE - lower -> t * (polynomial_error - (w - W)) - (lo - (t * w + lost)) - (lost - (t * r + gap)) - (gap - (t - hi));
#endif
