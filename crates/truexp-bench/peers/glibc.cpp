// The C library's scalar functions.
#include <math.h>

#include "peer.h"

#define SINGLE(name, x) name##f(x)
#define DOUBLE(name, x) name(x)
EXPORT_ALL(float, SINGLE, double, DOUBLE)
