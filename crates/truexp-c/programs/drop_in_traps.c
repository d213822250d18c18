/* The drop-in's vector names do not trap on a quiet input, and its scalar functions only on the
 * exception that is due. drop_in.c tests that this is the one they raise. */
#define _GNU_SOURCE
#include "drop_in_functions.h"
#include "traps.h"

#define FUNCTION(type, name, TAKE)                                                  \
    LOOP_HEAD(type, name);                                                          \
    static void name##_test(type special, type second) {                            \
        type x[N], x2[N], y[N], (*volatile scalar_##name)(TAKE(type, type)) = name; \
        feclearexcept(FE_ALL_EXCEPT);                                               \
        scalar_##name(TAKE(special, second));                                       \
        int due = fetestexcept(TRAPS);                                              \
        MUST_NOT_TRAP(TRAPS & ~due, special, scalar_##name(TAKE(special, second))); \
        for (volatile int l = 0; l < LANE_COUNT; l++) {                             \
            FILL(x, special, LANES[l]);                                             \
            FILL(x2, second, LANES[l]);                                             \
            MUST_NOT_TRAP(TRAPS, special, name##_loop(x, x2, y, N));                \
        }                                                                           \
    }
EACH_DROP_IN_FUNCTION
#undef FUNCTION

static void test(double special, double second) {
#define FUNCTION(type, name, TAKE) name##_test(special, second);
    EACH_DROP_IN_FUNCTION
}

int main(void) {
    catch_traps();
    on_quiet_pairs(test);
    CHECK(!trapped, "%d calls trapped", trapped);
}
