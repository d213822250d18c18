/* The drop-in's vector names do not trap on a quiet input, and its scalar functions only on the
 * exception that is due. drop_in.c tests that this is the one they raise. */
#define _GNU_SOURCE
#include "drop_in_functions.h"
#include "traps.h"

#define FUNCTION(type, name)                                                  \
    void name##_loop(const type *x, type *y, int n);                          \
    static void name##_test(type special) {                                   \
        type x[N], y[N], (*volatile scalar_##name)(type) = name;              \
        feclearexcept(FE_ALL_EXCEPT);                                         \
        scalar_##name(special);                                               \
        int due = fetestexcept(FE_UNDERFLOW);                                 \
        MUST_NOT_TRAP(TRAPS & ~due, special, scalar_##name(special));         \
        for (volatile int l = 0; l < LANE_COUNT; l++) {                       \
            FILL(x, special, LANES[l]);                                       \
            MUST_NOT_TRAP(TRAPS, special, name##_loop(x, y, N));              \
        }                                                                     \
    }
EACH_DROP_IN_FUNCTION
#undef FUNCTION

int main(void) {
    catch_traps();
    for (int i = 0; i < QUIET_COUNT; i++) {
#define FUNCTION(type, name) name##_test(QUIET[i]);
        EACH_DROP_IN_FUNCTION
    }
    CHECK(!trapped, "%d calls trapped", trapped);
}
