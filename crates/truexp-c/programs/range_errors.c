/* The drop-in at the path given sets errno when the installed glibc does, in every rounding mode. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <gnu/lib-names.h>

#include "check.h"
#include "drop_in_functions.h"

enum { UNTOUCHED = EILSEQ };

/* Calls a function on the number with these bits. */
typedef double Caller(void *function, uint64_t bits);
#define CALLER(type)                                           \
    static double call_##type(void *function, uint64_t bits) { \
        type x;                                                \
        memcpy(&x, &bits, sizeof x);                           \
        return ((type(*)(type))function)(x);                   \
    }
CALLER(float) CALLER(double)

typedef struct {
    const char *name;
    Caller *call;
    void *ours, *glibcs;
    int mode;
} Pair;

/* Returns the errno that the two agree on. */
static int compare(const Pair *pair, uint64_t bits) {
    errno = UNTOUCHED;
    double glibcs = pair->call(pair->glibcs, bits);
    int due = errno;
    errno = UNTOUCHED;
    double ours = pair->call(pair->ours, bits);
    int error = errno;
    /* glibc's exp10 reaches zero at the wrong argument, and errno goes with the result. */
    if (!strcmp(pair->name, "exp10") && (ours == 0) != (glibcs == 0)) due = ours == 0 ? ERANGE : UNTOUCHED;
    CHECK(error == due, "%s of the bits %#llx in mode %d: errno is %d, and glibc's %d", pair->name,
          (unsigned long long)bits, pair->mode, error, due);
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
            while (high - low > 1) {
                uint64_t middle = low + (high - low) / 2;
                *(compare(&pair, middle) == at_low ? &low : &high) = middle;
            }
        }
    }
}

int main(int count, char **arguments) {
    CHECK(count == 2, "give the drop-in's path");
    void *ours = dlopen(arguments[1], RTLD_NOW), *glibc = dlopen(LIBM_SO, RTLD_NOW);
    CHECK(ours && glibc, "%s", dlerror());
#define FUNCTION(type, name)                                                                   \
    sweep((Pair){#name, call_##type, dlsym(ours, #name), dlsym(glibc, #name), 0}, 8 * sizeof(type), \
          sizeof(type) == 4 ? 23 : 52);
    EACH_DROP_IN_FUNCTION
}
