/* Every element-wise function of libtruexp: in each environment, beside guard pages, and with
 * overlap. functions.h lists the header's scalar functions. */
#define _DEFAULT_SOURCE
#include <sys/mman.h>
#include <truexp.h>
#include <unistd.h>

#include "check.h"

enum { N = 300 };

/* A page between two that fault. */
static char *fenced(void) {
    size_t size = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 3 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED && !mprotect(pages + size, size, PROT_READ | PROT_WRITE), "mmap");
    return pages + size;
}

static char *input_page, *output_page;

#define FUNCTION(type, name, TAKE)                                                            \
    __attribute__((noinline)) static LOOP(type, name, TAKE)                                   \
    static void name##_test(void) {                                                           \
        type (*volatile scalar)(TAKE(type, type)) = name;                                     \
        void (*volatile loop)(const type *, const type *, type *, int) = name##_loop;         \
        type x[N], x2[N], expected[N], y[3][N];                                               \
        for (int i = 0; i < N; i++) {                                                         \
            x[i] = input(i, sizeof(type) == 4), x2[i] = second_input(i, sizeof(type) == 4);   \
            expected[i] = scalar(TAKE(x[i], x2[i]));                                          \
        }                                                                                     \
        for (int environment = 0; environment < 8; environment++) {                           \
            fesetround(MODES[environment % 4]);                                               \
            if (environment >= 4) toggle_flush_to_zero();                                     \
            uint64_t before = control();                                                      \
            for (int i = 0; i < N; i++) y[0][i] = scalar(TAKE(x[i], x2[i]));                  \
            name##_array(TAKE(x, x2), y[1], N);                                               \
            loop(x, x2, y[2], N);                                                             \
            CHECK(control() == before, #name);                                                \
            if (environment >= 4) toggle_flush_to_zero();                                     \
            fesetround(FE_TONEAREST);                                                         \
            for (int i = 0; i < 3 * N; i++)                                                   \
                CHECK(same(y[i / N][i % N], expected[i % N]), #name "(%a), form %d, environment %d", \
                      x[i % N], i / N, environment);                                          \
        }                                                                                     \
        size_t room = sysconf(_SC_PAGESIZE) / sizeof(type);                                   \
        for (size_t n = 0; n <= 140; n++) {                                                   \
            type *from = (type *)input_page, *to = (type *)output_page;                       \
            type *pairs[][2] = {{from, to}, {from + room - n, to + room - n}, {to + room - n, to + room - n}, \
                                {to, to + 3}, {to + 5, to}};                                  \
            for (int p = 0; p < 5; p++) {                                                     \
                memcpy(pairs[p][0], x + 100, n * sizeof(type));                               \
                name##_array(TAKE(pairs[p][0], x2 + 100), pairs[p][1], n);                    \
                for (size_t i = 0; i < n; i++)                                                \
                    CHECK(same(pairs[p][1][i], expected[100 + i]), #name ", %zu, pair %d", n, p); \
            }                                                                                 \
        }                                                                                     \
        name##_array(TAKE(NULL, NULL), NULL, 0);                                              \
        name##_array(TAKE(NULL, x2), y[0], 1);                                                \
        name##_array(TAKE(x, x2), NULL, 1);                                                   \
    }
#include "functions.h"
#undef FUNCTION

static void directed(void) {
    CHECK(truexp_exp_f64(1) == 0x1.5bf0a8b145769p+1 && truexp_exp10_f32(10) == 1e10f, "known values");
    double x[] = {1, 710, -INFINITY}, up[3], down[3];
    fesetround(FE_DOWNWARD);
    truexp_exp_directed_f64_array(x, up, 3, TRUEXP_UP);
    truexp_exp_directed_f64_array(x, down, 3, TRUEXP_DOWN);
    CHECK(truexp_expm1_directed_f32(-200, TRUEXP_TOWARD_ZERO) == -0x1.fffffep-1f, "toward zero");
    fesetround(FE_TONEAREST);
    CHECK(up[0] == 0x1.5bf0a8b14576ap+1 && up[1] == INFINITY && up[2] == 0, "up");
    CHECK(down[0] == 0x1.5bf0a8b145769p+1 && down[1] == 0x1.fffffffffffffp+1023, "down");
    CHECK(truexp_exp_directed_f64(1, TRUEXP_UP) == up[0], "scalar");
    truexp_exp_directed_f64_array(x, up, 3, (truexp_rounding)7);
    CHECK(isnan(up[2]) && isnan(truexp_exp2_directed_f32(1, (truexp_rounding)-1)), "a bad direction");
}

static void powers(void) {
    CHECK(truexp_pow_f64(10, -1) == 0.1 && truexp_log10_f32(1000) == 3, "known values");
    /* Where the bases, the exponents and the results start. */
    static const int places[][3] = {{0, 700, 1400}, {0, 700, 700}, {0, 0, 0}, {0, 10, 5}, {10, 0, 5}, {0, 700, 703}};
    for (int p = 0; p < 6; p++)
        for (int form = 0; form < 3; form++) {
            static double all[2100], old[2100];
            for (int i = 0; i < 2100; i++) all[i] = old[i] = 0.25 * (i % 37);
            const int x = places[p][0], y = places[p][1], out = places[p][2];
            if (form == 0) truexp_pow_f64_array(all + x, all + y, all + out, 690);
            if (form == 1) truexp_pow_f64_array_scalar(all + x, 1.5, all + out, 690);
            if (form == 2) truexp_pow_f64_scalar_array(1.5, all + y, all + out, 690);
            for (int i = 0; i < 690; i++)
                CHECK(all[out + i] == truexp_pow_f64(form == 2 ? 1.5 : old[x + i], form == 1 ? 1.5 : old[y + i]),
                      "places %d, form %d, element %d", p, form, i);
        }
}

static void sin_cos(void) {
    /* Where the input, the sines and the cosines start. */
    static const int places[][3] = {{0, 50, 100}, {0, 0, 100}, {0, 50, 0}, {25, 0, 50}};
    for (int p = 0; p < 4; p++) {
        float all[150], *x = all + places[p][0], *sines = all + places[p][1], *cosines = all + places[p][2];
        for (int i = 0; i < 50; i++) x[i] = i;
        truexp_fast_sin_cos_f32_array(x, sines, cosines, 50);
        for (int i = 0; i < 50; i++) {
            float sine, cosine;
            truexp_fast_sin_cos_f32(i, &sine, &cosine);
            CHECK(sine == truexp_fast_sin_f32(i) && cosine == truexp_fast_cos_f32(i), "scalar");
            CHECK(sines[i] == sine && cosines[i] == cosine, "places %d", p);
        }
    }
    double sine, cosine;
    truexp_sin_cos_f64(1e22, &sine, NULL);
    truexp_sin_cos_f64(3.141592653589793, NULL, &cosine);
    CHECK(sine == -0.8522008497671888 && cosine == -1, "one result at a time");
}

static void complex_exp(void) {
    enum { N = 600 };
    /* Apart, in place, and half an element on. */
    static const int places[] = {2 * N, 0, 1};
    for (int p = 0; p < 3; p++) {
        double z[4 * N], *out = z + places[p];
        for (int i = 0; i < 2 * N; i++) z[i] = input(i, 0);
        fesetround(FE_UPWARD), toggle_flush_to_zero();
        truexp_cexp_f64_array(z, out, N);
        fesetround(FE_TONEAREST), toggle_flush_to_zero();
        for (int i = 0; i < 2 * N; i += 2) {
            double re, im;
            truexp_cexp_f64(input(i, 0), input(i + 1, 0), &re, &im);
            CHECK(same(out[i], re) && same(out[i + 1], im), "element %d in place %d", i / 2, p);
        }
    }
    float re, im;
    truexp_cexp_f32(100, 1e-10f, &re, &im);
    CHECK(re == INFINITY && im == 2.6881172e33f, "no early overflow");
}

static void rows(void) {
    size_t room = sysconf(_SC_PAGESIZE) / sizeof(float);
    for (size_t n = 1; n <= 140; n++) {
        float *x = (float *)input_page + room - 2 * n, *y = (float *)output_page + room - 2 * n;
        for (size_t i = 0; i < 2 * n; i++) x[i] = i < n ? 500 : i == n ? 3 : -INFINITY;
        fesetround(FE_UPWARD);
        truexp_softmax_f32_rows(x, y, 2, n);
        fesetround(FE_TONEAREST);
        CHECK(fabs(y[0] * n - 1) < 1e-6 && y[n] == 1 && (n == 1 || y[2 * n - 1] == 0), "softmax of %zu", n);
        truexp_log_softmax_f32_array(x + n, y + n, n);
        CHECK(y[n] == 0, "log_softmax of %zu", n);
        float first = truexp_logsumexp_f32_array(x, n);
        truexp_logsumexp_f32_rows(x, x, 2, n);
        CHECK(x[0] == first && fabs(first - 500 - log(n)) < 1e-4 && x[1] == 3, "logsumexp of %zu", n);
    }
    CHECK(truexp_logsumexp_f64_array(NULL, 0) == -INFINITY, "an empty sum");
    truexp_softmax_f64_rows(NULL, NULL, 0, 5);
}

/* Past 2^31 elements, in a little memory that is mapped over and over. */
static void huge(void) {
    size_t piece = 1 << 24, n = ((size_t)1 << 31) + 37, bytes = (n * 4 / piece + 1) * piece;
    float *x = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    char *y = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    FILE *file = tmpfile();
    CHECK(x != MAP_FAILED && y != MAP_FAILED && file && !ftruncate(fileno(file), piece), "mmap");
    for (size_t at = 0; at + piece < bytes; at += piece)
        CHECK(mmap(y + at, piece, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, fileno(file), 0) != MAP_FAILED, "mmap");
    x[n - 1] = 3;
    truexp_exp2_f32_array(x, (float *)y, n);
    CHECK(((float *)y)[n - 2] == 1 && ((float *)y)[n - 1] == 8 && ((float *)y)[n] == 0, "the far end");
}

int main(int count, char **arguments) {
    input_page = fenced();
    output_page = fenced();
#define FUNCTION(type, name, TAKE) name##_test();
#include "functions.h"
    directed();
    powers();
    sin_cos();
    complex_exp();
    rows();
    if (count > 1 && !strcmp(arguments[1], "huge")) huge();
}
