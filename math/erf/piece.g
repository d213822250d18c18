// Beside one entry, the line and the curve are as near to the true value as ../trig/margin.g needs, or if the
// slope is TILTED, weight.g. The trace has the entry's numbers. Where r is SMALL, the curve's error counts with the line's.
#define ERF
#ifdef TILTED
#define c_hi rnd(t_hi + (-r))
#endif
#define given0 (c_hi * (1 + c_cut))
#define given1 (r * (1 + r_cut))
#include "../trig/common.g"
#include "facts/pieces.h"

#ifdef TILTED
c_rest = rnd(rnd(t_hi - c_hi) + (-r));
c_lo = rnd(c_rest + t_lo);
#endif
hi = rnd(exact_hi);
lo = rnd(exact_lo);
curve = rnd(exact_curve);
#define HIGHER(STEP) STEP(STEP(STEP(STEP(STEP(q7, r, q6), r, q5), r, q4), r, q3), r, q2)
#define EXACTLY(a, b, c) (a * b + c)
second = MUL_ADD(HIGHER(MUL_ADD), r, q1);
q = MUL_ADD(second, r, q0);

// Capitals are true values. The slip is what the entry lacks, but for the rounding of q0 and q1.
SECOND = HIGHER(EXACTLY) * r + q1 * (1 + e1);
Q = SECOND * r + q0 * (1 + e0);
CURVE = (r * r) * Q;
LINE = s_hi + s_lo + (c_hi + c_lo) * r + slip;
#include "../trig/line.g"

{
  |r| in SIZES /\ @FLT(r, 53) /\ |e0| <= 1b-53 /\ |e1| <= 1b-53
#ifdef TILTED
  // By the theorem of Fast2Sum.
  /\ slip in LOG_ERFC_SLIP /\ c_hi + c_rest - (t_hi - r) in [0, 0]
#else
  /\ slip / hi in ERF_SLIP
#endif
#if defined UNFUSED || defined ZERO
  // By the theorem of Fast2Sum, or since the value is zero.
  /\ IS_EXACT_GAP
#endif
#ifdef UNFUSED
  /\ c_cut in [-1b-25, 0] /\ r_cut in [-1b-25, 0] /\ @FLT(given0, 26) /\ @FLT(given1, 26)
#endif
#ifdef ZERO
  /\ r in SIZES
#endif
->
#ifdef SMALL
  |curve - CURVE| <= 1b-100
#else
  |curve -/ CURVE| <= CURVE_ERROR
#endif
#ifdef TILTED
  /\ |line_error + (c_hi + c_lo - (t_hi + t_lo - r)) * r| <= 9b-71 /\ |lo| <= 1b-20
#else
  /\ |line_error / hi| <= LINE_ERROR /\ |lo / hi| <= 1b-20 /\ hi >= 1b-62
#endif
}

#include "../trig/line_hints.g"
s_hi - hi -> -(slope * r) - (hi - (slope * r + s_hi));
second - SECOND -> (second - (HIGHER(EXACTLY) * r + q1)) - q1 * e1;
#ifdef TILTED
c_hi + c_lo - (t_hi + t_lo - r) -> (c_lo - (c_rest + t_lo)) + (c_hi + c_rest - (t_hi - r));
c_rest -> (c_hi + c_rest - (t_hi - r)) - (c_hi - (t_hi + (-r)));
#else
line_error / hi -> (line_error + slip) / hi - slip / hi { hi <> 0 };
line_error + slip -> HIGH_ERROR + (lo - (rest + small)) + (small - (slope_lo * r + s_lo)) + SLOPE_ERROR * r;
#endif
#if defined ZERO && !defined TILTED
#ifdef UNFUSED
#define PRODUCT rnd(second * r)
#else
#define PRODUCT (second * r)
#endif
Q -> SECOND * r;
((PRODUCT + q0) - Q) / Q -> (PRODUCT - SECOND * r) / (SECOND * r) { Q <> 0, SECOND * r <> 0 };
$ r in (1b-58, 1b-55, 1b-52, 1b-49, 1b-46, 1b-43, 1b-40, 1b-37, 1b-34, 1b-31, 1b-28, 1b-25, 1b-22, 1b-19,
  1b-16, 1b-13, 1b-10, 1b-8);
#else
q - Q -> (q - (second * r + q0)) + (second - SECOND) * r - q0 * e0;
#endif
