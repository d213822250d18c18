/* No function of libtruexp traps, but on inexact. Build it without optimisation, which would drop
 * the scalar calls or move them. */
#define _GNU_SOURCE
#include <truexp.h>

#include "traps.h"

#define FUNCTION(type, name, TAKE) LOOP_HEAD(type, name);
#include "functions.h"
#undef FUNCTION

static void test_in_lane(float float_special, double double_special, double double_second, int lane) {
    float float_x[N], float_x2[N], float_y[2 * N], float_second = double_second;
    double double_x[N], double_x2[N], double_y[2 * N];
    FILL(float_x, float_special, lane);
    FILL(float_x2, float_second, lane);
    FILL(double_x, double_special, lane);
    FILL(double_x2, double_second, lane);
#define TRY(type, call) MUST_NOT_TRAP(TRAPS, type##_special, call);

#define FUNCTION(type, name, TAKE)                                     \
    TRY(type, type##_y[0] = name(TAKE(type##_special, type##_second))) \
    TRY(type, name##_array(TAKE(type##_x, type##_x2), type##_y, N))    \
    TRY(type, name##_array(TAKE(type##_x, type##_x2), type##_y, 1))    \
    TRY(type, name##_loop(type##_x, type##_x2, type##_y, N))
#include "functions.h"
#undef FUNCTION

    for (volatile truexp_rounding way = TRUEXP_NEAREST; way <= TRUEXP_TOWARD_ZERO; way++) {
#define FUNCTION(type, name, TAKE)                                          \
    TRY(type, type##_y[0] = name(TAKE(type##_special, type##_second), way)) \
    TRY(type, name##_array(TAKE(type##_x, type##_x2), type##_y, N, way))
#include "directed.h"
#undef FUNCTION
    }

#define FUNCTION(type, name)                                \
    TRY(type, name(type##_special, type##_y, type##_y + N)) \
    TRY(type, name##_array(type##_x, type##_y, type##_y + N, N))
#include "sin_cos.h"
#undef FUNCTION

#define FUNCTION(type, name)                                              \
    TRY(type, name(type##_special, type##_second, type##_y, type##_y + 1)) \
    TRY(type, name##_array(type##_x, type##_y, N / 2))
    FUNCTION(float, truexp_cexp_f32) FUNCTION(double, truexp_cexp_f64)
#undef FUNCTION

#define FUNCTION(type, name) TRY(type, name##_rows(type##_x, type##_y, 2, N / 2))
#include "rows.h"
#undef FUNCTION
}

static void test(double special, double second) {
    for (int l = 0; l < LANE_COUNT; l++) test_in_lane(special, special, second, LANES[l]);
}

int main(void) {
    static const double huge[] = {88.8, 710, 1e6, 1e30, FLT_MAX, DBL_MAX};
    catch_traps();
    on_quiet_pairs(test);
    for (size_t i = 0; i < sizeof huge / sizeof *huge; i++) test(huge[i], huge[i]);
    for (int l = 0; l < LANE_COUNT; l++) test_in_lane(__builtin_nansf(""), __builtin_nans(""), 0, LANES[l]);
    CHECK(!trapped, "%d calls trapped", trapped);
}
