// The reduction by an ln 2 of full precision, from the table's `repair`, for full.g and scalar.g.
#define LOG2 OF_BASE(LOG2)
#define MINUS_L OF_BASE(MINUS_L)
#define MINUS_T OF_BASE(MINUS_T)
#define LN(part) OF_BASE(LN_##part)

z = rnd(x * LOG2 + 3b43);
n = rnd(z - 3b43);
f = rnd(n * MINUS_L + x);

// Capitals are true values. Since f is exact, r + D is the reduced argument plus the true repair.
SMALL_SLIP = BIAS + repair_error - n * tail_error;
#if OF_BASE(NUMBER) == 0
#define r f
d = rnd(n * MINUS_T + repair);
D = (n * MINUS_T + repair) + SMALL_SLIP;
#else
r = rnd(f * LN(HIGH));
r_lost = rnd(f * LN(HIGH) + (-r));
low = rnd(f * LN(LOW) + r_lost);
LOW = f * LN(LOW) + (f * LN(HIGH) + (-r));
small = rnd(repair + low);
#if OF_BASE(NUMBER) == 2
#define d small
#define TAIL_SLIP (-n * MINUS_T)
#else
d = rnd(n * MINUS_T + small);
#define TAIL_SLIP (d - (n * MINUS_T + small))
#endif
D = (f * (LN(HIGH) + LN(LOW) + ln_error) - r) + (n * MINUS_T + repair) + SMALL_SLIP;
#endif
