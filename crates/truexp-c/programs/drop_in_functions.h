/* The drop-in's functions, as FUNCTION(type, name). */
#define EACH_DROP_IN_PAIR(BOTH) BOTH(exp) BOTH(exp2) BOTH(exp10) BOTH(expm1)
#define IN_BOTH_TYPES(name) FUNCTION(float, name##f) FUNCTION(double, name)
#define EACH_DROP_IN_FUNCTION EACH_DROP_IN_PAIR(IN_BOTH_TYPES)
