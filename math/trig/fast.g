// Before its last rounding, a `fast` sine or cosine is within 0.49 ulp, and so within 0.99 after it.
// By symmetry, r is positive. An r below NEAREST is x itself, which is then the result.
#define r rnd(unrounded)
#define excess (r - unrounded + spill)
#include "common.g"

#define ODD(i) Q_SIN_F64_##i
#define EVEN(i) Q_COS_F64_##i
#define SIX(C, s) FOUR(C, s, (C(5) * s + C(4)) * s + C(3))
#define ROUNDED_SIX(C, s) ROUNDED_FOUR(C, s, MUL_ADD(MUL_ADD(C(5), s, C(4)), s, C(3)))

square = rnd(r * r);
cube = rnd(square * r);
SQUARE = r * r;
CUBE = SQUARE * r;
PS = SIX(ODD, SQUARE);
PC = SIX(EVEN, SQUARE) + even_error;

// The excess counts to the first order, and its square goes into the slip.
#ifdef COSINE
sum = ROUNDED_SIX(EVEN, square);
inner = rnd(cube * sum + excess);
rest = rnd(r * -1b-1 + inner);
TRUE = 1 - SQUARE / 2 + SQUARE * SQUARE * PC + excess * (r - CUBE * PS + r * odd_error) + slip;
#define RANGE unrounded in [0, RADIUS]
#else
sum = ROUNDED_SIX(ODD, square);
inner = rnd(cube * sum + excess);
rest = rnd(r * 0b-1074 + inner);
TRUE = r - CUBE * PS + r * odd_error - excess * (1 - SQUARE / 2 + SQUARE * SQUARE * PC) + slip;
#ifdef SMALL
#define RANGE unrounded in [NEAREST, 1b-3]
#else
#define RANGE unrounded in [1b-3, RADIUS]
#endif
#endif
error = result - TRUE;
#define FROM(least, bound) (TRUE >= least /\ |error| <= bound)

{
  RANGE /\ |spill| <= SPILL /\ |slip - r * slip_share| <= SLIP /\ |slip_share| <= 1b-84
  /\ odd_error in ODD(ERROR) /\ even_error in EVEN(ERROR)
->
  |error / TRUE| <= 62b-60 \/ FROM(1b-2, 62b-61) \/ FROM(1b-1, 62b-60)
}

#ifdef COSINE
sum - PC -> (sum - SIX(EVEN, SQUARE)) - even_error;
#endif
slip -> (slip - r * slip_share) + r * slip_share;
#ifdef COSINE
error -> r * ((rest - (r * -1b-1 + inner)) + (inner - (cube * sum + excess)) + (cube * sum - CUBE * PC)) + excess * (CUBE * PS - r * odd_error) - slip;
#else
error -> -(rest - (r * 0b-1074 + inner)) - (inner - (cube * sum + excess)) - (cube * sum - CUBE * PS)
  - excess * SQUARE * (1b-1 - SQUARE * PC) - r * odd_error - slip;
#endif
#ifdef SMALL
$ unrounded in (1b-56, 1b-48, 1b-40, 1b-32, 1b-24, 1b-18, 1b-14, 1b-11, 1b-9, 1b-7, 1b-6, 1b-5, 1b-4);
#else
$ unrounded in (0.15, 0.18, 0.21, 0.24, 0.25, 0.2527, 0.3, 0.36, 0.42, 0.48, 0.5, 0.51, 0.5236, 0.6, 0.7);
#endif
