/* Runs calls with x86's traps unmasked, and counts those that raise SIGFPE. */
#include <float.h>
#include <setjmp.h>
#include <signal.h>

#include "check.h"

/* A whole number of blocks at any width, so that a vectorised loop has no scalar remainder. */
enum { N = 64 };
enum { DENORMAL = 2, TRAPS = FE_INVALID | DENORMAL | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW };

/* Quiet NaN, infinite, tiny, subnormal and hugely negative, for either type. */
static const double QUIET[] = {
    NAN, -NAN, INFINITY, -INFINITY, 0.0, -0.0, 1e-10, -1e-20, 1e-30, FLT_MIN, 1e-40, -FLT_TRUE_MIN, 1e-100, -1e-200,
    DBL_MIN, 1e-310, -DBL_TRUE_MIN, -14.2, -38.2, -41.5, -100.5, -140.3, -200, -315.2, -720.25, -1050.7, -1e6,
    -1e30, -FLT_MAX, -1e300, -DBL_MAX};
enum { QUIET_COUNT = sizeof QUIET / sizeof *QUIET };

/* Makes one lane special, or all of them if `lane` is N. */
#define FILL(x, special, lane) \
    for (int at = 0; at < N; at++) x[at] = lane == N || lane == at ? special : 0.5f
static const int LANES[] = {0, 5, N - 1, N};
enum { LANE_COUNT = sizeof LANES / sizeof *LANES };

static sigjmp_buf resume;
static int trapped;

static void on_trap(int number) { siglongjmp(resume, number); }

static inline void unmask_only(int traps) {
    __builtin_ia32_ldmxcsr(((unsigned)control() | TRAPS << 7) & ~(traps << 7));
}

#define MUST_NOT_TRAP(traps, special, call)                                                    \
    do {                                                                                       \
        if (!sigsetjmp(resume, 0)) {                                                           \
            unmask_only(traps);                                                                \
            call;                                                                              \
            unmask_only(0);                                                                    \
        } else {                                                                               \
            unmask_only(0);                                                                    \
            if (trapped++ < 20) fprintf(stderr, "%s traps on %g\n", #call, (double)(special)); \
        }                                                                                      \
    } while (0)

static inline void catch_traps(void) {
    sigaction(SIGFPE, &(struct sigaction){.sa_handler = on_trap, .sa_flags = SA_NODEFER}, NULL);
}

/* Each quiet input beside another, beside a whole number, and as the second argument. */
static inline void on_quiet_pairs(void test(double, double)) {
    for (int i = 0; i < QUIET_COUNT; i++) {
        test(QUIET[i], QUIET[(7 * i + 3) % QUIET_COUNT]);
        test(QUIET[i], 3);
        test(1.5, QUIET[i]);
    }
}
