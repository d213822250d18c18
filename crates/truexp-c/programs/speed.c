/* Times libtruexp and libtruexp_libm beside glibc, in turns. The library path must lead to both. */
#include <dlfcn.h>
#include <immintrin.h>
#include <time.h>

#include "check.h"

enum { N = 2048, ROUNDS = 101, REPEATS = 50 };
static _Alignas(4096) char buffers[2 * N * 8 + 2048];

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e9 + t.tv_nsec;
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

#define EACH(name, type, lanes)                                                       \
    static void name(void *function) {                                                \
        type *x = (type *)buffers, *y = (type *)(buffers + N * 8 + 2048);             \
        for (int i = 0; i < N / lanes; i++) y[i] = ((type(*)(type))function)(x[i]);   \
    }
EACH(singles, float, 1)
EACH(doubles, double, 1)
#ifdef __AVX512F__
EACH(single_vectors, __m512, 16)
EACH(double_vectors, __m512d, 8)
#define VECTOR_EXPF "_ZGVeN16v_expf"
#define VECTOR_EXP "_ZGVeN8v_exp"
#else
EACH(single_vectors, __m256, 8)
EACH(double_vectors, __m256d, 4)
#define VECTOR_EXPF "_ZGVdN8v_expf"
#define VECTOR_EXP "_ZGVdN4v_exp"
#endif

static void array(void *function) { ((void (*)(void *, void *, size_t))function)(buffers, buffers + N * 8 + 2048, N); }

static void *find(const char *library, const char *name) {
    void *handle = dlopen(library, RTLD_NOW), *function = handle ? dlsym(handle, name) : NULL;
    CHECK(function, "%s in %s", name, library);
    return function;
}

static void race(const char *name, void (*loop)(void *), int is_single, const char *ours, const char *theirs) {
    for (int i = 0; i < N; i++) {
        double x = 60.0 * rand() / RAND_MAX - 30;
        if (is_single) ((float *)buffers)[i] = x; else ((double *)buffers)[i] = x;
    }
    void *functions[] = {find(ours, name), find(theirs ? theirs : ours, name)};
    double times[3][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < 2; side++) {
            double start = now();
            for (int i = 0; i < REPEATS; i++) loop(functions[side]);
            times[side][round] = (now() - start) / REPEATS / N;
        }
        times[2][round] = times[0][round] / times[1][round];
    }
    for (int i = 0; i < 3; i++) qsort(times[i], ROUNDS, sizeof(double), ascending);
    printf("%-30s%8.3f ns an element", name, times[0][ROUNDS / 2]);
    if (theirs) printf(", %.2f times the %.3f of %s", times[2][ROUNDS / 2], times[1][ROUNDS / 2], theirs);
    puts("");
}

int main(void) {
    race("expf", singles, 1, "libtruexp_libm.so", "libm.so.6");
    race("exp", doubles, 0, "libtruexp_libm.so", "libm.so.6");
    race(VECTOR_EXPF, single_vectors, 1, "libtruexp_libm.so", "libmvec.so.1");
    race(VECTOR_EXP, double_vectors, 0, "libtruexp_libm.so", "libmvec.so.1");
    race("truexp_exp_f32_array", array, 1, "libtruexp.so", NULL);
    race("truexp_fast_exp_f32_array", array, 1, "libtruexp.so", NULL);
    race("truexp_approx_exp_f32_array", array, 1, "libtruexp.so", NULL);
    race("truexp_exp_f64_array", array, 0, "libtruexp.so", NULL);
    race("truexp_fast_exp_f64_array", array, 0, "libtruexp.so", NULL);
}
