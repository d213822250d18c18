/* The drop-in at the path given sets errno when the installed glibc does, in every rounding mode. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <gnu/lib-names.h>

#include "check.h"
#include "drop_in_functions.h"

enum { UNTOUCHED = EILSEQ };

/* Calls a function on the number with these bits: its only argument, or that in `place` beside `other`. */
typedef double Caller(void *function, uint64_t bits, int place, double other);
#define CALLER(type)                                                                    \
    static double call_##type(void *function, uint64_t bits, int place, double other) { \
        type x, (*of_two)(type, type) = function;                                       \
        memcpy(&x, &bits, sizeof x);                                                    \
        if (place < 0) return ((type(*)(type))function)(x);                             \
        return place ? of_two(other, x) : of_two(x, other);                             \
    }
CALLER(float) CALLER(double)

typedef struct {
    const char *name;
    Caller *call;
    void *ours, *glibcs;
    int mode, place;
    double other;
} Pair;

/* Returns the errno that the two agree on. */
static int compare(const Pair *pair, uint64_t bits) {
    errno = UNTOUCHED;
    double glibcs = pair->call(pair->glibcs, bits, pair->place, pair->other);
    int due = errno;
    errno = UNTOUCHED;
    double ours = pair->call(pair->ours, bits, pair->place, pair->other);
    int error = errno;
    /* glibc's exp10, pow and erfc leave the range at other arguments, and errno goes with the result. */
    int is_outside = ours == 0 || isinf(ours);
    int may_differ = !strcmp(pair->name, "exp10") || !strcmp(pair->name, "pow") || !strncmp(pair->name, "erfc", 4);
    if (may_differ && is_outside != (glibcs == 0 || isinf(glibcs))) due = is_outside ? ERANGE : UNTOUCHED;
    CHECK(error == due, "%s of the bits %#llx beside %g in mode %d: errno is %d, and glibc's %d", pair->name,
          (unsigned long long)bits, pair->other, pair->mode, error, due);
    return error;
}

/* Steps through every binade. Where errno changes, bisects down to the two neighbours. */
static void sweep(Pair pair, int width, int fraction_bits) {
    CHECK(pair.ours && pair.glibcs && pair.ours != pair.glibcs, "%s", pair.name);
    uint64_t step = (uint64_t)1 << (fraction_bits - 5), steps = (uint64_t)1 << (width - fraction_bits + 5);
    for (pair.mode = 0; pair.mode < 4; pair.mode++) {
        fesetround(MODES[pair.mode]);
        for (uint64_t i = 0; i < steps; i++) {
            uint64_t low = i * step, high = low + step;
            int at_low = compare(&pair, low);
            /* This reaches the least subnormals and the signalling NaNs. */
            compare(&pair, low + 1);
            if (compare(&pair, high) == at_low) continue;
            /* The last bits of y · ln x in glibc's pow depend on the rounding mode. */
            while (high - low > (strcmp(pair.name, "pow") ? 1 : 1 << 16)) {
                uint64_t middle = low + (high - low) / 2;
                *(compare(&pair, middle) == at_low ? &low : &high) = middle;
            }
        }
    }
}

static void sweep_each_argument(Pair pair, int arity, int width, int fraction_bits) {
    static const double others[] = {0, 0.75, -3, 10, INFINITY};
    if (arity == 1) sweep(pair, width, fraction_bits);
    for (size_t i = 0; arity == 2 && i < sizeof others / sizeof *others; i++) {
        pair.other = others[i];
        for (pair.place = 0; pair.place < 2; pair.place++) sweep(pair, width, fraction_bits);
    }
}

int main(int count, char **arguments) {
    CHECK(count == 2, "give the drop-in's path");
    void *ours = dlopen(arguments[1], RTLD_NOW), *glibc = dlopen(LIBM_SO, RTLD_NOW);
    CHECK(ours && glibc, "%s", dlerror());
#define FUNCTION(type, name, TAKE)                                                                     \
    sweep_each_argument((Pair){#name, call_##type, dlsym(ours, #name), dlsym(glibc, #name), 0, -1, 0}, \
                        ARITY(TAKE), 8 * sizeof(type), sizeof(type) == 4 ? 23 : 52);
    EACH_DROP_IN_FUNCTION
}
