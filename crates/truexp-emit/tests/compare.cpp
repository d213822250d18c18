// Reads each function's inputs and expected results from standard input, and compares those of
// `transform`, of native vectors and of scalars. Then checks the arithmetic on lanes.
#include <stdio.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

// Programs have macros of such names.
#define N 1
#define T 2
#define WIDTH 3
#include "emitted.h"
#undef T

#if defined(__AVX512DQ__)
#define NATIVES(float_, double_) __m128##double_, __m256##double_, __m512##double_
#elif defined(__AVX2__)
#define NATIVES(float_, double_) __m128##double_, __m256##double_
#elif defined(__x86_64__)
#define NATIVES(float_, double_) __m128##double_
#else
#define NATIVES(float_, double_) float_
#endif
#define NATIVES_float NATIVES(float32x4_t, )
#define NATIVES_double NATIVES(float64x2_t, d)

// On bits, since some flags tell the compiler that nothing is NaN.
static uint64_t canonical(const float *x) { uint32_t bits; memcpy(&bits, x, 4); return bits << 1 > UINT32_C(0xff) << 24 ? ~UINT64_C(0) : bits; }
static uint64_t canonical(const double *x) { uint64_t bits; memcpy(&bits, x, 8); return bits << 1 > UINT64_C(0x7ff) << 53 ? ~UINT64_C(0) : bits; }

static int failures;

template <class T> __attribute__((noinline)) void expect(const char *name, const char *way, const T *x, T *y, const T *expected, int count) {
    for (int i = 0; i < count; i++) {
        if (canonical(y + i) != canonical(expected + i) && failures++ < 9) printf("%s by %s: %a gives %a, not %a\n", name, way, x[i], y[i], expected[i]);
        y[i] = -7;
    }
}

template <int ARITY, class V, class T, class Function> void on_natives(const T *x, T *y, Function function) {
    for (int i = 0; i < COUNT; i += sizeof(V) / sizeof(T)) {
        V first, last;
        memcpy(&first, x + i, sizeof(V));
        memcpy(&last, x + (ARITY - 1) * COUNT + i, sizeof(V));
        if constexpr (ARITY == 1) first = function(first); else first = function(first, last);
        memcpy(y + i, &first, sizeof(V));
    }
}

template <int ARITY, class T, class... V, class Function> void check(const char *name, Function function) {
    static T x[(ARITY + 1) * COUNT], y[COUNT + 1];
    if (fread(x, sizeof x, 1, stdin) != 1) failures++;
    const T *expected = x + ARITY * COUNT;
    // Pieces of every short length, and then of long ones.
    for (int at = 0, length = 0; at < COUNT; at += length, length += length < 70 ? 1 : 1000) {
        const int count = length < COUNT - at ? length : COUNT - at;
        y[at + count] = 5;
        if constexpr (ARITY == 1) truexp::transform(x + at, y + at, count, function);
        else truexp::transform(x + at, x + COUNT + at, y + at, count, function);
        if (y[at + count] != 5) failures++, printf("%s writes past %d elements\n", name, count);
    }
    expect(name, "transform", x, y, expected, COUNT);
    ((on_natives<ARITY, V>(x, y, function), expect(name, "vectors or scalars", x, y, expected, COUNT)), ...);
}

template <class T> void check_arithmetic() {
    const auto number = [](uint64_t single, uint64_t twice) { T x; const uint64_t bits = sizeof x == 4 ? single : twice; memcpy(&x, &bits, sizeof x); return x; };
    const T nan = number(0xffc00000, UINT64_C(0xfff8) << 48), minus_zero = number(0x80000000, UINT64_C(1) << 63), epsilon = number(0x34000000, UINT64_C(0x3cb) << 52);
    const T a[] = {nan, 2, minus_zero, 0, -3, -1}, b[] = {-1, nan, 0, minus_zero, -2, 4};
    const T greater[] = {-1, 2, 0, 0, -2, 4}, lesser[] = {-1, 2, minus_zero, minus_zero, -3, -1};
    T y[6];
    truexp::transform(a, b, y, 6, [](auto a, auto b) { return truexp::max(a, b); });
    expect("max", "transform", a, y, greater, 6);
    truexp::transform(a, b, y, 6, [](auto a, auto b) { return min(a, b); });
    expect("min", "transform", a, y, lesser, 6);

    // Only a fused product keeps its last bits, and no reciprocal of 49 gives 1.
    const T above_one = number(0x3f800001, UINT64_C(0x3ff0000000000001)), square = number(0x3f800002, UINT64_C(0x3ff0000000000002));
    const T expected[] = {0, epsilon * epsilon, 1, 7, 4};
    truexp::transform(&above_one, y, 1, [=](auto v) { return v * v - square; });
    truexp::transform(&above_one, y + 1, 1, [=](auto v) { return fma(v, v, -square); });
    y[2] = y[3] = y[4] = 49;
    truexp::transform(y + 2, y + 2, 1, [](auto v) { return v /= 49; });
    truexp::transform(y + 3, y + 3, 1, [](auto v) { return truexp::sqrt(truexp::abs(-v)); });
    y[4] = truexp::fma(truexp::min(y[4], 2), 0.5f, truexp::sqrt(T(9)));
    expect("arithmetic", "transform", expected, y, expected, 5);
}

int main() {
#ifdef FLUSH
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#endif
#define FUNCTION(type, name, arity) check<arity, type, type, NATIVES_##type>(#name, [](auto... x) { return name(x...); });
#include "functions.h"
    check_arithmetic<float>();
    check_arithmetic<double>();
    const auto [sine, cosine] = truexp::fast::sin_cos(2.0f);
    return failures || sine != truexp::fast::sin(2.0f) || cosine != truexp::fast::cos(2.0f) || getchar() != EOF;
}
