// The hints that go with full_reduction.g.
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
