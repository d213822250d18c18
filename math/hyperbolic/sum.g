// The line and the curve are as near to the true value as ../trig/margin.g needs. The entry has the value s
// and the slope c, which lie in VALUES and SLOPES, and r has a SIGN. Beside the ZERO, a smaller r is x
// itself, which is then the result. At a FLAT entry the slope is zero. Where the curve is SMALL, its error counts with the line's.
#define s_lo (s_hi * s_share)
#define c_lo (c_hi * c_share)
#define given0 (c_hi * (1 + c_cut))
#define given1 (r * (1 + r_cut))
#define HYPERBOLIC
#include "../trig/common.g"
#undef STEP_RADIUS
#include "facts/tables.h"

square = rnd(r * r);
cube = rnd(square * r);
hi = rnd(exact_hi);
lo = rnd(exact_lo);
curve = rnd(exact_curve);

// Capitals are true values. The slip is what the table's two words lack.
SQUARE = r * r;
CUBE = SQUARE * r;
S = s_hi * (1 + s_share);
C = c_hi * (1 + c_share);
LINE = S + C * r + slip;

#ifdef TANH
#define ODD(i) P_TANH_##i
odd = ROUNDED_FOUR(ODD, square, MUL_ADD(ODD(4), square, ODD(3)));
#define POLYNOMIAL(C) FOUR(C, SQUARE, C(4) * SQUARE + C(3))
PS = POLYNOMIAL(ODD) + odd_error;
lack = rnd(cube * odd);
bend = rnd(s_hi * rnd(r - lack));
#ifdef UNFUSED
#define FIRST rnd(bend * r)
#else
#define FIRST (bend * r)
#endif
#define SECOND lack
#define BOTH (FIRST + lack)
LACK = CUBE * PS;
BEND = S * (r - LACK);
#define TRUE_FIRST (BEND * r)
#define TRUE_SECOND LACK
#define TRUE_BOTH (TRUE_FIRST + LACK)
CURVE = (-C) * (TRUE_BOTH / (BEND + 1b0));
#define RATIO (r / s_hi / (1 + s_share) * PS / (1 - SQUARE * PS))
#else
#define ODD(i) P_SINH_##i
#define EVEN(i) P_COSH_##i
#define POLYNOMIAL(C) ((C(2) * SQUARE + C(1)) * SQUARE + C(0))
odd = MUL_ADD(MUL_ADD(ODD(2), square, ODD(1)), square, ODD(0));
even = MUL_ADD(MUL_ADD(EVEN(2), square, EVEN(1)), square, EVEN(0));
PS = POLYNOMIAL(ODD) + odd_error;
PC = POLYNOMIAL(EVEN) + even_error;
#ifdef UNFUSED
#define FIRST rnd(s_hi * rnd(square * even))
#else
#define FIRST (s_hi * rnd(square * even))
#endif
#define SECOND rnd(c_hi * rnd(cube * odd))
#define BOTH exact_curve
#define TRUE_FIRST (S * (SQUARE * PC))
#define TRUE_SECOND (C * (CUBE * PS))
CURVE = TRUE_FIRST + TRUE_SECOND;
#define TRUE_BOTH CURVE
#define RATIO (c_hi * r / s_hi * ((1 + c_share) / (1 + s_share)) * PS / PC)
#endif

#include "../trig/line.g"

#ifdef FAR
#define ODD_ERROR ODD(FAR_ERROR)
#else
#define ODD_ERROR ODD(ERROR)
#endif

{
  s_hi in VALUES /\ c_hi in SLOPES /\ r * (SIGN) in SIZES /\ @FLT(r, 53)
#ifdef ZERO
  /\ c_share in [0, 0] /\ c_cut in [0, 0] /\ slip in [0, 0]
#else
  /\ |c_hi * r / s_hi| <= LEVER /\ |slip / s_hi| <= 1b-104
#endif
  /\ |s_share| <= 1b-53 /\ |c_share| <= 1b-53 /\ odd_error in ODD_ERROR /\ IS_EXACT_GAP
#ifndef TANH
  /\ even_error in EVEN(ERROR)
#endif
  /\ c_cut in [-1b-25, 0] /\ r_cut in [-1b-25, 0] /\ @FLT(given0, 26) /\ @FLT(given1, 26)
->
  |lo / hi| <= 1b-20 /\ hi >= 1b-62
#ifdef SMALL
  /\ |(line_error + (curve - CURVE)) / hi| <= LINE_ERROR
#else
  /\ |curve -/ CURVE| <= CURVE_ERROR /\ |line_error / hi| <= LINE_ERROR
#endif
}

#include "../trig/line_hints.g"
r -> r * (SIGN) * (SIGN);
odd - PS -> (odd - POLYNOMIAL(ODD)) - odd_error;
#ifndef TANH
even - PC -> (even - POLYNOMIAL(EVEN)) - even_error;
#endif
s_hi - S -> -s_hi * s_share;
c_hi - C -> -c_hi * c_share;
#ifndef FLAT
(c_hi - C) / C -> -c_share / (1 + c_share) { c_hi <> 0, 1 + c_share <> 0 };
#endif
#ifndef ZERO
exact_hi -> s_hi * (1 + c_hi * r / s_hi) + (exact_hi - (c_hi * r + s_hi)) { s_hi <> 0 };
(s_hi - S) / S -> -s_share / (1 + s_share) { s_hi <> 0, 1 + s_share <> 0 };
#if defined UNFUSED && !defined TANH
exact_hi - (c_hi * r + s_hi) -> (product - slope * r) + c_hi * r * c_cut;
#endif
#endif
#ifdef FAR
#define DIVISOR rnd(bend + 1b0)
#define QUOTIENT (TRUE_BOTH / (BEND + 1b0))
curve - CURVE -> (curve - exact_curve) - (c_hi - C) * QUOTIENT - c_hi * ((rnd(rnd(FIRST + lack) / DIVISOR) - rnd(FIRST + lack) / DIVISOR)
  + ((rnd(FIRST + lack) - TRUE_BOTH) - QUOTIENT * (DIVISOR - (BEND + 1b0))) / DIVISOR) { DIVISOR <> 0, BEND + 1b0 <> 0 };
#endif
#ifndef SMALL
#define SHARE (TRUE_FIRST / TRUE_BOTH)
#ifdef FLAT
#define OF_SECOND (SECOND - TRUE_SECOND) / TRUE_BOTH
#else
#define OF_SECOND (SECOND - TRUE_SECOND) / TRUE_SECOND * (1 - SHARE)
#endif
#ifdef ZERO
(BOTH - TRUE_BOTH) / TRUE_BOTH -> (FIRST - TRUE_FIRST) / TRUE_BOTH + OF_SECOND { TRUE_BOTH <> 0 };
#else
(BOTH - TRUE_BOTH) / TRUE_BOTH -> (FIRST - TRUE_FIRST) / TRUE_FIRST * SHARE + OF_SECOND { TRUE_BOTH <> 0 };
SHARE -> 1 / (1 + RATIO) { r <> 0, s_hi <> 0, TRUE_BOTH <> 0 };
TRUE_BOTH -> TRUE_FIRST * (1 + RATIO) { r <> 0, s_hi <> 0 };
#endif
#ifdef TANH
r - LACK -> r * (1 - SQUARE * PS);
((r - lack) - (r - LACK)) / (r - LACK) -> -(lack - LACK) / LACK * (SQUARE * PS) / (1 - SQUARE * PS) { r <> 0, LACK <> 0 };
#endif
#endif
#ifdef ZERO
$ r in (1b-58, 1b-55, 1b-52, 1b-49, 1b-46, 1b-43, 1b-40, 1b-37, 1b-34, 1b-31, 1b-28, 1b-25, 1b-22, 1b-19,
  1b-16, 1b-13, 1b-10, 1b-8);
#endif
