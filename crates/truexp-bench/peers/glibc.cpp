// The C library's scalar functions.
#include <math.h>

#include "peer.h"

#define BOTH(name) \
    EXPORT(name##_f32, float, float, name##f(v)) EXPORT(name##_f64, double, double, name(v))
EACH_FUNCTION(BOTH)
