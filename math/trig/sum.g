// The line and the curve are as near to the true sine as common.g says. The entry is at a ZERO or a PEAK
// of the function, or on a SLOPE of that sign. By symmetry, its sine and r are positive. An r below
// NEAREST at a zero is x itself, which is then the result.
#define s_lo (s_hi * s_share)
#define c_lo (c_hi * c_share)
#ifdef SMALL
#define excess (r * r_share + spill)
#else
#define excess (r * r_share)
#endif
#define given0 (c_hi * (1 + c_cut))
#define given1 (r * (1 + r_cut))
#include "common.g"

square = rnd(r * r);
cube = rnd(square * r);
SQUARE = r * r;
CUBE = SQUARE * r;
#ifdef STRIDE
#define ODD(i) P_STRIDE_SIN_##i
#define EVEN(i) P_STRIDE_COS_##i
odd = ROUNDED_FOUR(ODD, square, ODD(3));
even = ROUNDED_FOUR(EVEN, square, EVEN(3));
#define POLYNOMIAL(C) FOUR(C, SQUARE, C(3))
inner = cube * even + excess;
cosine = rnd(r * rnd(inner));
// (cos r - 1) / r^2, and the true value of `cosine`, over r^2.
#define BOW (-1b-1 + SQUARE * PC)
#define TC (SQUARE * PC + r_share * (1 - SQUARE * PS))
#define LEAST STRIDE_LEAST
#else
#define ODD(i) P_STEP_SIN_##i
#define EVEN(i) P_STEP_COS_##i
odd = MUL_ADD(MUL_ADD(ODD(2), square, ODD(1)), square, ODD(0));
even = MUL_ADD(MUL_ADD(EVEN(2), square, EVEN(1)), square, EVEN(0));
#define POLYNOMIAL(C) ((C(2) * SQUARE + C(1)) * SQUARE + C(0))
cosine = rnd(square * even);
#define BOW PC
#define TC (PC + r_share * (1 - SQUARE * PS))
#define LEAST STEP_LEAST
#endif
#ifdef UNFUSED
bent = rnd(cube * odd);
#else
bent = cube * odd;
#endif
unrounded = bent + excess;
lack = rnd(unrounded);
of_cosine = rnd((-c_hi) * lack);
#ifdef UNFUSED
#define OF_SINE rnd(s_hi * cosine)
#else
#define OF_SINE (s_hi * cosine)
#endif
hi = rnd(exact_hi);
lo = rnd(exact_lo);
curve = rnd(exact_curve);

// Capitals are true values. The excess counts to the first order, and its square goes into the slip.
PS = POLYNOMIAL(ODD) + odd_error;
PC = POLYNOMIAL(EVEN) + even_error;
S = s_hi * (1 + s_share);
C = c_hi * (1 + c_share);
#ifdef STRIDE
LINE = S + (C + S * (r * -1b-1)) * r + slip;
COSINE = SQUARE * SQUARE * PC + excess * (r - CUBE * PS);
#else
LINE = S + C * r + slip;
COSINE = SQUARE * PC + excess * (r - CUBE * PS);
#endif
LACK = CUBE * PS + excess * (1 + SQUARE * BOW);
CURVE = S * COSINE + (-C) * LACK;
TS = PS + r_share / SQUARE + r_share * BOW;

#include "line.g"

#if defined ZERO
#define ENTRY s_hi in [0, 0] /\ c_hi in [1, 1] /\ c_share in [0, 0] /\ c_cut in [0, 0] /\ |slip - r * slip_share| <= SLIP /\ r >= NEAREST
#elif defined PEAK
#define ENTRY s_hi in [1, 1] /\ c_hi in [0, 0] /\ s_share in [0, 0] /\ |slip| <= 1b-87
#else
#define ENTRY s_hi in [LEAST, 1] /\ c_hi * (SLOPE) in [LEAST, 1] /\ |c_hi * r / s_hi| <= 0.5 /\ |slip| <= 1b-87
#endif
#ifdef SMALL
#define RANGE r in [0, 1b-11] /\ |r_share| <= 1b-53 /\ |spill| <= SPILL
#else
#define RANGE r in [1b-11, RADIUS] /\ |r_share| <= 1025b-63
#endif

{
  ENTRY /\ RANGE /\ @FLT(r, 53) /\ |s_share| <= 1b-53 /\ |c_share| <= 1b-53 /\ |slip_share| <= 1b-84
  /\ c_cut in [-1b-25, 0] /\ r_cut in [-1b-25, 0] /\ @FLT(given0, 26) /\ @FLT(given1, 26)
  /\ odd_error in ODD(ERROR) /\ even_error in EVEN(ERROR) /\ IS_EXACT_GAP
->
  |lo / hi| <= 1b-20
#if defined SMALL && defined ZERO
  // The curve is minus `unrounded` after three roundings, which is well within CURVE_ERROR.
  /\ exact_curve - of_cosine in [0, 0] /\ |(line_error - (unrounded + CURVE)) / hi| <= LINE_ERROR
#elif defined SMALL
  /\ |(line_error + (curve - CURVE)) / hi| <= LINE_ERROR
#else
  /\ |curve -/ CURVE| <= CURVE_ERROR /\ |line_error / hi| <= LINE_ERROR
#endif
}

#include "line_hints.g"
odd - PS -> (odd - POLYNOMIAL(ODD)) - odd_error;
even - PC -> (even - POLYNOMIAL(EVEN)) - even_error;

#ifdef SMALL
unrounded - LACK -> (bent - CUBE * PS) - excess * SQUARE * BOW;
#ifdef ZERO
unrounded + CURVE -> (unrounded - LACK) + S * COSINE - (C - 1) * LACK;
exact_curve - of_cosine -> OF_SINE;
$ r in (1b-60, 1b-58, 1b-54, 1b-48, 1b-42, 1b-36, 1b-30, 1b-24, 1b-20, 1b-16, 1b-13);
#endif
#ifdef STRIDE
cosine - COSINE -> (cosine - r * inner) + r * (cube * even - CUBE * PC) + excess * CUBE * PS;
#else
cosine - COSINE -> (cosine - SQUARE * PC) - excess * (r - CUBE * PS);
#endif
s_hi - S -> -s_hi * s_share;
c_hi - C -> -c_hi * c_share;
#else
(unrounded - LACK) / LACK -> ((bent - CUBE * PS) / (CUBE * PS) * PS - r_share * BOW) / TS { r <> 0, PS <> 0, TS <> 0, LACK <> 0 };
#ifdef STRIDE
(r * inner - COSINE) / COSINE -> ((cube * even - CUBE * PC) / (CUBE * PC) * PC + r_share * PS) / (PC + r_share * (1 / SQUARE - PS))
  { r <> 0, PC <> 0, COSINE <> 0 };
r * rnd(inner) ~ r * inner;
#else
(square * even - COSINE) / COSINE -> ((square * even - SQUARE * PC) / (SQUARE * PC) * PC - r_share * (1 - SQUARE * PS)) / TC
  { r <> 0, PC <> 0, TC <> 0, COSINE <> 0 };
#endif
LACK -> CUBE * TS { r <> 0 };
COSINE -> SQUARE * TC;
#define SHARE (S * COSINE / CURVE)
#if defined ZERO
#define SINE_PART (OF_SINE - S * COSINE) / CURVE
#else
#define SINE_PART (OF_SINE - S * COSINE) / (S * COSINE) * SHARE
#endif
#if defined PEAK
#define COSINE_PART (of_cosine - (-C) * LACK) / CURVE
#else
#define COSINE_PART (of_cosine - (-C) * LACK) / ((-C) * LACK) * (1 - SHARE)
#endif
(exact_curve - CURVE) / CURVE -> SINE_PART + COSINE_PART { CURVE <> 0 };
#ifdef SLOPE
c_hi -> c_hi * (SLOPE) * (SLOPE);
#endif
#ifndef ZERO
(s_hi - S) / S -> -s_share / (1 + s_share) { s_hi <> 0, 1 + s_share <> 0 };
#endif
#ifndef PEAK
(c_hi - C) / C -> -c_share / (1 + c_share) { c_hi <> 0, 1 + c_share <> 0 };
#endif
#ifdef SLOPE
#ifdef STRIDE
#define RATIO (-S * r / C * (PC + r_share * (1 / SQUARE - PS)) / TS)
S * COSINE / CURVE -> 1 - 1 / (1 + (RATIO)) { r <> 0, C <> 0, TS <> 0, CURVE <> 0 };
CURVE -> (-C) * LACK * (1 + (RATIO)) { r <> 0, C <> 0, TS <> 0 };
#else
#define RATIO -(c_hi * r / s_hi * ((1 + c_share) / (1 + s_share)) * TS / TC)
S * COSINE / CURVE -> 1 / (1 + (RATIO)) { r <> 0, s_hi <> 0, TC <> 0, CURVE <> 0 };
CURVE -> S * COSINE * (1 + (RATIO)) { r <> 0, s_hi <> 0, TC <> 0 };
#endif
#endif
#endif
