// For table entry J, the fast tier's result is within 0.45 ulp of b^x / 2^k before its last
// rounding, and so within 0.95 ulp after it. With LOW, x has a low part, as in gaussian, pow and gelu.
#include "common.g"

#define ENTRY(j, suffix) JOIN(FAST_T, j, suffix)
#define LOG2 OF_BASE(LOG2)
#define MINUS_L OF_BASE(MINUS_L)
#define MINUS_T OF_BASE(MINUS_T)
#define LN OF_BASE(LN_HIGH)

t = given0;
z = rnd(x * LOG2 + FAST_SHIFTER);
n = rnd(z - FAST_SHIFTER);
f = rnd(n * MINUS_L + x);

// Capitals are true values. Since n and f are exact, b^x / 2^k = (t + entry_error) * e^U.
#if defined LOW
#define u_sum (f * 1b0 + rnd(n * MINUS_T + rnd(low - FAST_OFFSET)))
#define U_SUM (f * 1b0 + (n * MINUS_T + (low - FAST_OFFSET)))
#elif OF_BASE(NUMBER) == 0
// The offset is the shifter times the tail.
#define u_sum (z * MINUS_T + f)
#define U_SUM u_sum
#elif OF_BASE(NUMBER) == 2
#define u_sum (f * LN + FAST_MINUS_OFFSET)
#define U_SUM u_sum
#else
#define u_sum (f * LN + rnd(n * MINUS_T + FAST_MINUS_OFFSET))
#define U_SUM (f * LN + (n * MINUS_T + FAST_MINUS_OFFSET))
#endif
u = rnd(u_sum);
SLIP = f * (OF_BASE(LN_LOW) + ln_error) - n * tail_error - offset_error;
U = U_SUM + SLIP;

u2 = rnd(u * u);
p_low = rnd(u2 * rnd(u * FAST_C3 + FAST_C2) + u);
p = rnd(rnd(u2 * u2) * rnd(u2 * FAST_C6 + rnd(u * FAST_C5 + FAST_C4)) + p_low);

U2 = U * U;
P = (U2 * U2) * (U2 * FAST_C6 + (U * FAST_C5 + FAST_C4)) + (U2 * (U * FAST_C3 + FAST_C2) + U);
TRUE = (t + entry_error) * (1 + P + polynomial_error);

#if OF_BASE(NUMBER) == 10
#define SPLIT_AT 1b-7
#elif OF_BASE(NUMBER) == 2
#define SPLIT_AT 1b-5
#else
#define SPLIT_AT 1b-6
#endif

{
  x in OF_BASE(X_RANGE) /\ @FLT(x, 53) /\ SIZE_OF_X(SPLIT_AT) /\ |low| <= 1b-41
  /\ t in [ENTRY(J, ), ENTRY(J, )] /\ entry_error in ENTRY(J, _ERROR)
  /\ tail_error in OF_BASE(T_ERROR) /\ ln_error in OF_BASE(LN_ERROR)
  /\ offset_error in FAST_OFFSET_ERROR /\ polynomial_error in FAST_POLYNOMIAL_ERROR
->
  n - (z - FAST_SHIFTER) in [0, 0]
  /\ IS_EXACT(f, n * MINUS_L + x)
  /\ U in FAST_U_RANGE
#if J == 0
  /\ TRUE >= 0.5 /\ |(result - TRUE) * 1b53| <= 0.45
#else
  /\ TRUE >= 1 /\ |(result - TRUE) * 1b52| <= 0.45
#endif
}

n - x * LOG2 -> (n - (z - FAST_SHIFTER)) + (z - (x * LOG2 + FAST_SHIFTER));
n -> (n - x * LOG2) + x * LOG2;
n * MINUS_L + x -> x * (1 + LOG2 * MINUS_L) + (n - x * LOG2) * MINUS_L;
u - U -> (u - U_SUM) - SLIP;
result - TRUE -> t * ((p - P) - polynomial_error) - entry_error * (1 + P + polynomial_error);
