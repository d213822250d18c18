// SLEEF's 1-ulp functions, called directly and not through its dispatcher.
#include <sleef.h>

#include "peer.h"

#if BYTES == 64
#define SINGLES f16_u10avx512f
#define DOUBLES d8_u10avx512f
#elif BYTES == 32
#define SINGLES f8_u10avx2
#define DOUBLES d4_u10avx2
#else
#define SINGLES f4_u10
#define DOUBLES d2_u10
#endif

#define SINGLE(name, ...) Singles(JOIN(Sleef_##name, SINGLES)(__VA_ARGS__))
#define DOUBLE(name, ...) Doubles(JOIN(Sleef_##name, DOUBLES)(__VA_ARGS__))
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
