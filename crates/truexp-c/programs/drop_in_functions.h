/* The drop-in's functions, as FUNCTION(type, name, TAKE). */
#include "arity.h"

#define EACH_DROP_IN_PAIR(BOTH)                                      \
    BOTH(exp, ONE) BOTH(exp2, ONE) BOTH(exp10, ONE) BOTH(expm1, ONE) \
    BOTH(log, ONE) BOTH(log2, ONE) BOTH(log10, ONE) BOTH(log1p, ONE) BOTH(pow, TWO) \
    BOTH(sin, ONE) BOTH(cos, ONE) BOTH(sinh, ONE) BOTH(cosh, ONE) BOTH(tanh, ONE) \
    BOTH(erf, ONE) BOTH(erfc, ONE)
#define IN_BOTH_TYPES(name, TAKE) FUNCTION(float, name##f, TAKE) FUNCTION(double, name, TAKE)
#define EACH_DROP_IN_FUNCTION EACH_DROP_IN_PAIR(IN_BOTH_TYPES)
