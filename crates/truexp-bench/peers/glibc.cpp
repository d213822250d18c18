// The C library's scalar functions.
#include <math.h>

#include "peer.h"

#define SINGLE(name, ...) name##f(__VA_ARGS__)
#define DOUBLE(name, ...) name(__VA_ARGS__)
EXPORT_ALL(float, SINGLE, double, DOUBLE)
