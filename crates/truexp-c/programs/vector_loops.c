/* Loops that GCC vectorises for libmvec. */
#define _GNU_SOURCE
#include <math.h>

#include "drop_in_functions.h"

#define FUNCTION LOOP
EACH_DROP_IN_FUNCTION
