/* No function of libtruexp traps, but on inexact. Build it without optimisation, which would drop
 * the scalar calls or move them. */
#define _GNU_SOURCE
#include <truexp.h>

#include "traps.h"

#define FUNCTION(type, name) void name##_loop(const type *x, type *y, int n);
#include "functions.h"
#undef FUNCTION

static void test(float float_special, double double_special, int lane) {
    float float_x[N], float_y[2 * N];
    double double_x[N], double_y[2 * N];
    FILL(float_x, float_special, lane);
    FILL(double_x, double_special, lane);
#define TRY(type, call) MUST_NOT_TRAP(TRAPS, type##_special, call);

#define FUNCTION(type, name)                           \
    TRY(type, type##_y[0] = name(type##_special))      \
    TRY(type, name##_array(type##_x, type##_y, N))     \
    TRY(type, name##_array(type##_x, type##_y, 1))     \
    TRY(type, name##_loop(type##_x, type##_y, N))
#include "functions.h"
#undef FUNCTION

    for (volatile truexp_rounding way = TRUEXP_NEAREST; way <= TRUEXP_TOWARD_ZERO; way++) {
#define FUNCTION(type, name)                           \
    TRY(type, type##_y[0] = name(type##_special, way)) \
    TRY(type, name##_array(type##_x, type##_y, N, way))
#include "directed.h"
#undef FUNCTION
    }

#define FUNCTION(type, name)                                \
    TRY(type, name(type##_special, type##_y, type##_y + N)) \
    TRY(type, name##_array(type##_x, type##_y, type##_y + N, N))
#include "sin_cos.h"
#undef FUNCTION

#define FUNCTION(type, name) TRY(type, name##_rows(type##_x, type##_y, 2, N / 2))
#include "rows.h"
#undef FUNCTION
}

int main(void) {
    static const double huge[] = {88.8, 710, 1e6, 1e30, FLT_MAX, DBL_MAX};
    catch_traps();
    for (int l = 0; l < LANE_COUNT; l++) {
        for (int i = 0; i < QUIET_COUNT; i++) test(QUIET[i], QUIET[i], LANES[l]);
        for (size_t i = 0; i < sizeof huge / sizeof *huge; i++) test(huge[i], huge[i], LANES[l]);
        test(__builtin_nansf(""), __builtin_nans(""), LANES[l]);
    }
    CHECK(!trapped, "%d calls trapped", trapped);
}
