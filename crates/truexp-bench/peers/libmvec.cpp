// glibc's vector library, by the names of the x86-64 vector ABI.
#include "peer.h"

#if BYTES == 64
#define SINGLES _ZGVeN16
#define DOUBLES _ZGVeN8
#elif BYTES == 32
#define SINGLES _ZGVdN8
#define DOUBLES _ZGVdN4
#else
#define SINGLES _ZGVbN4
#define DOUBLES _ZGVbN2
#endif

// A name has a v for each argument.
#define THIRD(a, b, c, ...) c
#define SYMBOL(prefix, name, ...) JOIN(prefix, THIRD(__VA_ARGS__, vv_##name, v_##name))(__VA_ARGS__)
#define SINGLE(name, ...) SYMBOL(SINGLES, name##f, __VA_ARGS__)
#define DOUBLE(name, ...) SYMBOL(DOUBLES, name, __VA_ARGS__)
#define DECLARE(name)                           \
    extern "C" Singles SINGLE(name, Singles);   \
    extern "C" Doubles DOUBLE(name, Doubles);
DECLARE(exp) DECLARE(exp2) DECLARE(exp10) DECLARE(expm1) DECLARE(sin) DECLARE(cos)
DECLARE(sinh) DECLARE(cosh) DECLARE(tanh) DECLARE(erf) DECLARE(erfc)
DECLARE(log) DECLARE(log2) DECLARE(log10) DECLARE(log1p)
extern "C" Singles SINGLE(pow, Singles, Singles);
extern "C" Doubles DOUBLE(pow, Doubles, Doubles);
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
