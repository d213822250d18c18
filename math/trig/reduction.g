// Cody and Waite's reduction is as common.g says. Without FMA, it slips by 2^-53 of its doubt besides.
// Below the SIZES of the cases, n is zero, and nothing is rounded.
#include "common.g"

z = MUL_ADD(x, TWO_OVER_PI, SHIFTER);
n = rnd(z - SHIFTER);
t = rnd(n * HALF_PI_1);
ROUGH = x - n * HALF_PI_0;
#ifdef UNFUSED
once = rnd(x - rnd(n * PIECE_0));
twice = rnd(once - rnd(n * PIECE_1));
rough = rnd(twice - rnd(n * PIECE_2));
#else
rough = rnd(n * -HALF_PI_0 + x);
#endif
r = rnd(exact_r);
excess = rnd(exact_excess);
back = rnd(r - rough);
slip = (r - excess) - (x - n * (HALF_PI_0 + HALF_PI_1 + HALF_PI_2 + pi_error));
spill = excess - (r - exact_r);

#ifdef UNFUSED
lost = rnd(back + t);
#define IS_FAST_TWO_SUM back - (r - rough) in [0, 0] /\ lost - (back + t) in [0, 0]
#define OWN_SLIP (slip - (n * HALF_PI_1 - t))
#else
lost = rnd(n * HALF_PI_1 + back);
#define IS_FAST_TWO_SUM back - (r - rough) in [0, 0]
#define OWN_SLIP slip
#endif

{
  @FLT(x, 53) /\ |x| in SIZES /\ pi_error in HALF_PI_ERROR
  // By the theorem of Fast2Sum, since the first goals make rough a multiple of t's last place.
  /\ IS_FAST_TWO_SUM
->
  rough - ROUGH in [0, 0] /\ @FIX(ROUGH, -59) /\ |t| <= 1b-24
  /\ |r| <= RADIUS /\ |spill| <= SPILL
  /\ (|OWN_SLIP| <= SLIP \/ |OWN_SLIP / r| <= 1b-85)
}

ROUGH -> (x * TWO_OVER_PI - n) * HALF_PI_0 + x * (1 - TWO_OVER_PI * HALF_PI_0);
#ifdef UNFUSED
x * TWO_OVER_PI - n -> -(rnd(x * TWO_OVER_PI) - x * TWO_OVER_PI) - (z - (rnd(x * TWO_OVER_PI) + SHIFTER)) - (n - (z - SHIFTER));
x - rnd(n * PIECE_0) -> ROUGH + n * (PIECE_1 + PIECE_2) - (rnd(n * PIECE_0) - n * PIECE_0);
once - rnd(n * PIECE_1) -> ROUGH + n * PIECE_2 + (once - (x - n * PIECE_0)) - (rnd(n * PIECE_1) - n * PIECE_1);
twice - rnd(n * PIECE_2) -> ROUGH + (twice - (x - n * PIECE_0 - n * PIECE_1)) - (rnd(n * PIECE_2) - n * PIECE_2);
rough - ROUGH -> rough - (x - n * PIECE_0 - n * PIECE_1 - n * PIECE_2);
back + t -> (back - (r - rough)) + (r - exact_r);
spill -> (excess - exact_excess) + rnd(n * HALF_PI_2) + (lost - (back + t)) + (back - (r - rough));
OWN_SLIP -> (rough - ROUGH) - (excess - exact_excess) - (rnd(n * HALF_PI_2) - n * HALF_PI_2) - (lost - (back + t))
  - (back - (r - rough)) + n * pi_error;
#else
x * TWO_OVER_PI - n -> -(z - (x * TWO_OVER_PI + SHIFTER)) - (n - (z - SHIFTER));
n * -HALF_PI_0 + x -> ROUGH;
rough - ROUGH -> rough - (n * -HALF_PI_0 + x);
n * HALF_PI_1 + back -> (back - (r - rough)) + (r - exact_r) - (t - n * HALF_PI_1);
spill -> (excess - exact_excess) + n * HALF_PI_2 + (lost - (n * HALF_PI_1 + back)) + (back - (r - rough)) - (t - n * HALF_PI_1);
slip -> (rough - ROUGH) - (excess - exact_excess) - (lost - (n * HALF_PI_1 + back)) - (back - (r - rough)) + n * pi_error;
#endif
$ exact_r in (-1b-15, -1b-28, 1b-28, 1b-15);
