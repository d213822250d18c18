// glibc's vector library, by the names of the x86-64 vector ABI.
#include "peer.h"

#if BYTES == 64
#define SINGLES _ZGVeN16v_
#define DOUBLES _ZGVeN8v_
#elif BYTES == 32
#define SINGLES _ZGVdN8v_
#define DOUBLES _ZGVdN4v_
#else
#define SINGLES _ZGVbN4v_
#define DOUBLES _ZGVbN2v_
#endif

#define SINGLE(name, x) JOIN(SINGLES, name##f)(x)
#define DOUBLE(name, x) JOIN(DOUBLES, name)(x)
#define DECLARE(name)                           \
    extern "C" Singles SINGLE(name, Singles);   \
    extern "C" Doubles DOUBLE(name, Doubles);
DECLARE(exp) DECLARE(exp2) DECLARE(exp10) DECLARE(expm1) DECLARE(sin) DECLARE(cos)
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
