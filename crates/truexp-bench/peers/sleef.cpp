// SLEEF's 1-ulp functions, called directly and not through its dispatcher.
#include <sleef.h>

#include "peer.h"

#if BYTES == 64
#define SINGLES(bound) f16_##bound##avx512f
#define DOUBLES(bound) d8_##bound##avx512f
#elif BYTES == 32
#define SINGLES(bound) f8_##bound##avx2
#define DOUBLES(bound) d4_##bound##avx2
#else
#define SINGLES(bound) f4_##bound
#define DOUBLES(bound) d2_##bound
#endif

// Its best erfc is within 1.5 ulp.
constexpr auto JOIN(Sleef_erfc, SINGLES(u10)) = JOIN(Sleef_erfc, SINGLES(u15));
constexpr auto JOIN(Sleef_erfc, DOUBLES(u10)) = JOIN(Sleef_erfc, DOUBLES(u15));

#define SINGLE(name, ...) Singles(JOIN(Sleef_##name, SINGLES(u10))(__VA_ARGS__))
#define DOUBLE(name, ...) Doubles(JOIN(Sleef_##name, DOUBLES(u10))(__VA_ARGS__))
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
