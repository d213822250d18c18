// Payne and Hanek's reduction is as common.g says, with no spill. m times the entry, less the whole
// number given0 and the steps n, is the true remainder in turns.
#include "common.g"

#ifdef STRIDE
#define TURN_SHIFTER 3b46
#else
#define TURN_SHIFTER 3b43
#endif

product = rnd(m * first);
fraction = rnd(m * first + (-given0));
second_z = MUL_ADD(m, second, 3b5);
second_hi = rnd(second_z - 3b5);
second_lo = rnd(m * second + (-second_hi));
third_z = MUL_ADD(m, third, 3b-43);
third_hi = rnd(third_z - 3b-43);
third_lo = rnd(m * third + (-third_hi));
both = rnd(fraction + second_hi);
z = rnd(both + TURN_SHIFTER);
n = rnd(z - TURN_SHIFTER);
beyond = rnd(second_hi - n);
rough = rnd(beyond + fraction);
finer = rnd(rough + third_hi);
finer_lo = rnd(rnd(rough - finer) + third_hi);
hi = rnd(finer + second_lo);
hi_lo = rnd(rnd(finer - hi) + second_lo);
last = MUL_ADD(m, fourth, third_lo);
lows = rnd(finer_lo + hi_lo);
lo = rnd(last + lows);
top = rnd(hi * TURN_HIGH);
cut = rnd(hi * TURN_HIGH + (-top));
middle = MUL_ADD(hi, TURN_LOW, cut);
tail = MUL_ADD(lo, TURN_HIGH, middle);
r = rnd(exact_r);
excess = rnd(exact_excess);

TURNS = m * (first + second + third + fourth + entry_error) - given0 - n;
turns_error = hi + lo - TURNS;
slip = (r - excess) - TURNS * (TURN_HIGH + TURN_LOW + turn_error);

{
  @FIX(m, 0) /\ |m| <= 1b56 /\ @FIX(first, -51) /\ |first| <= 1b-1 /\ @FIX(second, -99) /\ |second| <= 1b-52
  /\ |third| <= 1b-100 /\ |fourth| <= 1b-154 /\ |entry_error| <= 1b-207 /\ turn_error in TURN_ERROR
  /\ @FIX(given0, 0) /\ |given0 - product| <= 1
  // By the theorem of Fast2Sum, with the first goals. The last sum has the greater term first.
  /\ finer + finer_lo - (rough + third_hi) in [0, 0] /\ hi + hi_lo - (finer + second_lo) in [0, 0]
  /\ excess - (r - exact_r) in [0, 0]
->
  @FIX(rough, -51) /\ |third_hi| <= 1b-43 /\ @FIX(finer, -94) /\ |second_lo| <= 1b-46
  /\ |r| <= RADIUS /\ (|slip| <= SLIP \/ |slip / r| <= 1b-85)
}

m * first + (-given0) -> -(product - m * first) - (given0 - product);
m * second + (-second_hi) -> -(second_z - (m * second + 3b5)) - (second_hi - (second_z - 3b5));
m * third + (-third_hi) -> -(third_z - (m * third + 3b-43)) - (third_hi - (third_z - 3b-43));
second_hi - n -> -fraction - (both - (fraction + second_hi)) - (z - (both + TURN_SHIFTER)) - (n - (z - TURN_SHIFTER));
beyond + fraction -> (beyond - (second_hi - n)) - (both - (fraction + second_hi)) - (z - (both + TURN_SHIFTER)) - (n - (z - TURN_SHIFTER));
finer_lo -> (finer + finer_lo - (rough + third_hi)) - (finer - (rough + third_hi));
hi_lo -> (hi + hi_lo - (finer + second_lo)) - (hi - (finer + second_lo));
hi * TURN_HIGH + (-top) -> -(top - hi * TURN_HIGH);
turns_error -> (fraction - (m * first + (-given0))) + (second_lo - (m * second + (-second_hi))) + (third_lo - (m * third + (-third_hi)))
  + (beyond - (second_hi - n)) + (rough - (beyond + fraction)) + (finer + finer_lo - (rough + third_hi))
  + (hi + hi_lo - (finer + second_lo)) + (last - (m * fourth + third_lo)) + (lows - (finer_lo + hi_lo)) + (lo - (last + lows)) - m * entry_error;
slip -> -(excess - (r - exact_r)) + (tail - (lo * TURN_HIGH + middle)) + (middle - (hi * TURN_LOW + cut)) + (cut - (hi * TURN_HIGH + (-top)))
  + turns_error * (TURN_HIGH + TURN_LOW + turn_error) - lo * (TURN_LOW + turn_error) - hi * turn_error;
$ rough in (-1b-18, -1b-30, 1b-30, 1b-18);
