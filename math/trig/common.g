// The facts of a route: a QUARTER turn, a STRIDE of the table in registers, or a step of that in memory.
#include "../exp/common.g"
#include "facts/polynomials.h"
#include "facts/reduction.h"

#if defined QUARTER
#define RADIUS QUARTER_RADIUS
#define SHIFTER 3b51
#elif defined STRIDE
#define RADIUS STRIDE_RADIUS
#define SHIFTER 3b48
#else
#define RADIUS STEP_RADIUS
#define SHIFTER 3b45
#endif

// A reduction gives an r that was rounded, and an excess that is within SPILL of that rounding's error.
// r - excess is within SLIP of the true remainder, and a further 2^-85 of that.
#define SPILL 1b-76
#define SLIP 21b-133
// No f64 but zero is nearer to a multiple of pi/2. The oracle's tests search every binade.
#define NEAREST 1b-61

// The series of the sine from r^3 on, and of the cosine from r^2 or r^4 on, over those powers.
#define FOUR(C, s, high) ((((high) * s + C(2)) * s + C(1)) * s + C(0))
#define ROUNDED_FOUR(C, s, high) MUL_ADD(MUL_ADD(MUL_ADD(high, s, C(2)), s, C(1)), s, C(0))

// sum.g proves that the curve is within this part of its true value, and margin.g needs no more.
#if defined STRIDE
#define CURVE_ERROR 215b-57
#elif defined ERF
#define CURVE_ERROR 189b-58
#elif defined UNFUSED || defined HYPERBOLIC
#define CURVE_ERROR 183b-57
#else
#define CURVE_ERROR 159b-57
#endif
// The same for all else, as a part of the high word.
#define LINE_ERROR 7b-70
