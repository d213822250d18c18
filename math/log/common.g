// The facts of a route: in registers, IN_MEMORY, or that and FINE.
#include "../exp/common.g"
#include "facts/bases.h"
#include "facts/tables.h"

#ifdef IN_MEMORY
#define OF_TABLE(name) JOIN(MEMORY, _, name)
#else
#define OF_TABLE(name) JOIN(REGISTERS, _, name)
#endif

// polynomial.g proves this range of the polynomial, and this bound on its distance from the true quotient.
#if defined FINE
#define C(i) P_F64_POW_##i
#define SPLIT
#define P_RANGE [-0.669, -0.665]
#define P_ERROR 1b-53
#elif defined IN_MEMORY
#define C(i) P_F64_256_##i
#define P_RANGE [-0.501, -0.499]
#define P_ERROR 3b-51
#else
#define C(i) P_F64_16_##i
#define SPLIT
#define P_RANGE [-0.685, -0.649]
#define P_ERROR 5b-55
#endif
