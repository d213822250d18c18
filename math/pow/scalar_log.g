// For an f32 scalar, ln x from the table is within a relative 2^-46. r is exact, and the result is zero
// where e, t and r all are.
#include "../exp/common.g"
#include "../log/facts/tables.h"

#define C(i) P_WIDENED_POW_##i
#define ROUNDED_LN2 6243314768165359b-105

// Capitals are true values. t is the table's entry, rounded once.
SQUARE = r * r;
P = (C(3) * r + C(2)) * SQUARE + (C(1) * r + C(0));
LOW_TERMS = (e * ROUNDED_LN2 + t) + r;
SLIP = e * (LN2_HIGH + REGISTERS_LN2_LOW + ln2_error * 1b-52 - ROUNDED_LN2) + t * t_share + entry_error;
LN = SQUARE * (P + polynomial_error) + (LOW_TERMS + SLIP);
error = rnd(result) - LN;

{
#ifdef NEAR
  e in [0, 0] /\ t in [0, 0] /\ entry_error in [0, 0] /\ r in NEAR
#else
  e in E /\ |t| <= 0.5 /\ entry_error in MEMORY_LO_ERROR /\ LOW_TERMS in SIDE
#endif
  /\ |r| <= MEMORY_RADIUS /\ @FLT(r, 53) /\ @FLT(t, 53) /\ |t_share| <= 1b-53
  /\ ln2_error in LN2_ERROR /\ polynomial_error in P_WIDENED_POW_ERROR
->
  error / LN in [-1b-46, 1b-46]
}

error -> (rnd(result) - (SQUARE * P + LOW_TERMS)) - SQUARE * polynomial_error - SLIP;
#ifdef NEAR
error / LN $ r;
#else
error / LN $ SPLIT;
#endif
