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

#define BOTH(name)                                                \
    extern "C" Singles JOIN(SINGLES, name##f)(Singles);           \
    extern "C" Doubles JOIN(DOUBLES, name)(Doubles);              \
    EXPORT(name##_f32, float, Singles, JOIN(SINGLES, name##f)(v)) \
    EXPORT(name##_f64, double, Doubles, JOIN(DOUBLES, name)(v))
EACH_FUNCTION(BOTH)
