// After the reduction, a logarithm's sum is within its margin of the true value, and the two sums of its
// rounding test enclose that. With RELATIVE, it is also within that part of the true value, as pow needs.
// NEAR 1 the entry is zero, and elsewhere the result is far from zero.
#ifdef TAIL
#define d (r * tail_share)
#endif
#include "common.g"

#ifdef IN_MEMORY
#define UNSCALED(b) b * 1b-31
#define PLUS_UNSCALED(b, rest) MUL_ADD(b, 1b-31, rest)
#else
#define UNSCALED(b) b
#define PLUS_UNSCALED(b, rest) rnd(b + rest)
#endif

a = MUL_ADD(e, LN2_HIGH, entry_hi);
b = MUL_ADD(e, OF_TABLE(LN2_LOW), entry_lo);
p = given0;

// Capitals are true values.
A = e * LN2_HIGH + entry_hi;
B = e * OF_TABLE(LN2_LOW) + entry_lo;
P = p + polynomial_error;
SLIP = e * 1b-52 * ln2_error + entry_error;

#ifdef SPLIT
half = rnd(r * -1b-1);
s = MUL_ADD(half, r, r);
hi = rnd(a + s);
gap = rnd(a - hi);
moved = rnd(gap + r);
lost = rnd(half * r + moved);
power = rnd(rnd(half * r) * r);
HALF = r * -1b-1;
POWER = (HALF * r) * r;
LOW_TERMS = r + HALF * r;
#define IS_EXACT_SUM gap - (a - hi) in [0, 0]
#else
hi = rnd(a + r);
gap = rnd(a - hi);
lost = rnd(gap + r);
power = rnd(r * r);
POWER = r * r;
#define LOW_TERMS r
#define IS_EXACT_SUM gap - (a - hi) in [0, 0] /\ lost - (gap + r) in [0, 0]
#endif

// ln(1 + r + d) - ln(1 + r) = d / (1 + r) - d^2 / 2 + ...
#if !defined TAIL
#define with_tail lost
#define OF_TAIL 0
#elif defined SPLIT
with_tail = rnd(d * rnd(1b0 - r) + lost);
OF_TAIL = d * (1b0 - r) + d * r * (r * nearly_one + tiny);
#else
with_tail = rnd(lost + d);
OF_TAIL = d - d * r * nearly_one;
#endif
rest = PLUS_UNSCALED(b, with_tail);
lo = MUL_ADD(power, p, rest);
LN = A + UNSCALED(B) + SLIP + LOW_TERMS + POWER * P + OF_TAIL;
ln_error = hi + lo - LN;

#ifdef SCALED
top = rnd(hi * OF_BASE(HIGH));
cut = rnd(hi * OF_BASE(HIGH) + (-top));
middle = MUL_ADD(hi, OF_BASE(LOW), cut);
bottom = MUL_ADD(lo, OF_BASE(HIGH), middle);
FACTOR = OF_BASE(HIGH) + OF_BASE(LOW) + factor_error;
TRUE = LN * FACTOR;
error = top + bottom - TRUE;
#else
#define top hi
#define bottom lo
#define TRUE LN
#define error ln_error
#endif

MARGIN = rnd(weight) * MARGIN_FACTOR;
#ifdef UNFUSED
#define LOWER_TERM rnd(rnd(weight) * -MARGIN_FACTOR)
#define UPPER_TERM rnd(MARGIN)
#else
#define LOWER_TERM rnd(weight) * -MARGIN_FACTOR
#define UPPER_TERM MARGIN
#endif

#ifdef BELOW
#define ON_ITS_SIDE(least, greatest) [-greatest, -least]
#else
#define ON_ITS_SIDE(least, greatest) [least, greatest]
#endif
#ifdef NEAR
#define ENTRY e in [0, 0] /\ entry_hi in [0, 0] /\ entry_lo in [0, 0] /\ entry_error in [0, 0]
// A smaller r is zero, as is everything then.
#define RANGE r in ON_ITS_SIDE(1b-57, OF_TABLE(RADIUS))
#else
#define ENTRY e in [-1075b52, 1025b52] /\ |entry_hi| <= 0.5 /\ entry_lo in OF_TABLE(LO_RANGE) /\ entry_error in OF_TABLE(LO_ERROR)
#define RANGE |r| <= OF_TABLE(RADIUS) /\ A + r in ON_ITS_SIDE(OF_TABLE(LEAST), 746)
#endif

{
  ENTRY /\ RANGE /\ @FIX(e, 52) /\ @FIX(entry_hi, -42) /\ @FLT(r, 53)
  /\ ln2_error in LN2_ERROR /\ p in P_RANGE /\ |polynomial_error| <= P_ERROR /\ factor_error in OF_BASE(ERROR)
  /\ |tail_share| <= 1b-53 /\ nearly_one in [0.95, 1.05] /\ |tiny| <= 1b-53
  // By the theorem of Fast2Sum, since a is a multiple of the last place of what is added to it.
  /\ IS_EXACT_SUM
->
  MARGIN - |error| >= 0 /\ TRUE - lower >= 0 /\ upper - TRUE >= 0
#ifdef RELATIVE
  /\ |error / top| <= RELATIVE
#endif
}

#ifdef SPLIT
hi -> (A + r) + ((a - A) + (s - (half * r + r)) + half * r + (hi - (a + s)));
gap + r -> (gap - (a - hi)) - (hi - (a + s)) - (s - (half * r + r)) - half * r;
half * r + moved -> (moved - (gap + r)) + (gap - (a - hi)) - (hi - (a + s)) - (s - (half * r + r));
#define SUM_ERROR (lost - (half * r + moved)) + (moved - (gap + r)) + (gap - (a - hi)) + (half - HALF) * r
#else
hi -> (A + r) + ((a - A) + (hi - (a + r)));
gap + r -> (gap - (a - hi)) - (hi - (a + r));
#define SUM_ERROR (lost - (gap + r)) + (gap - (a - hi))
#endif
#if !defined TAIL
#define TAIL_ERROR 0
#elif defined SPLIT
#define TAIL_ERROR (with_tail - (d * rnd(1b0 - r) + lost)) + d * (rnd(1b0 - r) - (1b0 - r)) - d * r * (r * nearly_one + tiny)
#else
#define TAIL_ERROR (with_tail - (lost + d)) + d * r * nearly_one
#endif
ln_error -> (a - A) + UNSCALED((b - B)) - SLIP + SUM_ERROR + TAIL_ERROR + (rest - (UNSCALED(b) + with_tail))
  + (power - POWER) * p - POWER * polynomial_error + (lo - (power * p + rest));
#ifdef SCALED
hi * OF_BASE(HIGH) + (-top) -> -(top - hi * OF_BASE(HIGH));
error -> ln_error * FACTOR + (cut - (hi * OF_BASE(HIGH) + (-top))) + (middle - (hi * OF_BASE(LOW) + cut))
  + (bottom - (lo * OF_BASE(HIGH) + middle)) - hi * factor_error - lo * (OF_BASE(LOW) + factor_error);
#endif
TRUE - lower -> -(LOWER_TERM) - error - (rnd(lower_lo) - lower_lo);
upper - TRUE -> UPPER_TERM + error + (rnd(upper_lo) - upper_lo);
// Left to bisect fifty binades, Gappa takes minutes.
#ifdef SPLIT
$ r in (-17b-9, -1b-5, -15b-9, -7b-8, -13b-9, -3b-7, -11b-9, -5b-8, -9b-9, -1b-6, -7b-9, -3b-8, -5b-9, -1b-7,
  -3b-9, -1b-8, -3b-10, -1b-9, -1b-10, -1b-11, -1b-12, -1b-14, -1b-16, -1b-19, -1b-23, -1b-28, -1b-34, -1b-44,
  1b-44, 1b-34, 1b-28, 1b-23, 1b-19, 1b-16, 1b-14, 1b-12, 1b-11, 1b-10, 1b-9, 3b-10, 1b-8, 3b-9, 1b-7, 5b-9,
  3b-8, 7b-9, 1b-6, 9b-9, 5b-8, 11b-9, 3b-7, 13b-9, 7b-8, 15b-9, 1b-5, 17b-9);
#else
$ r;
#endif
