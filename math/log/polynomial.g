// A route's polynomial, as it is rounded, is near the true quotient.
#include "common.g"

#define LOW_STEPS(high) (((((high) * r + C(3)) * r + C(2)) * r + C(1)) * r + C(0))
#if defined FINE
P = LOW_STEPS(C(5) * r + C(4));
#elif defined IN_MEMORY
P = LOW_STEPS(C(4));
#else
P = LOW_STEPS((((C(8) * r + C(7)) * r + C(6)) * r + C(5)) * r + C(4));
#endif

{
  |r| <= OF_TABLE(RADIUS) /\ polynomial_error in C(ERROR)
->
  rnd(result) in P_RANGE /\ |rnd(result) - P - polynomial_error| <= P_ERROR
}
