// The loops in which a C program calls a scalar function of ours, or its vector variant.
#include <utility>

#include "peer.h"

// A CPU predicts a call best if it has one target, so each function gets a copy of the loop.
template <size_t COPY, class Float, class Vector, class... Others>
__attribute__((no_icf)) static void loop(Vector (*function)(Vector, Others...), const Float *x, Float *y, size_t n) {
    if constexpr (sizeof...(Others) == 0) apply<Vector>(y, n, function, x);
    else apply<Vector>(y, n, function, x, x + n);
}

template <class... Types, size_t... COPY>
static void *pick(size_t copy, std::index_sequence<COPY...>) {
    void *copies[] = {(void *)loop<COPY, Types...>...};
    return copies[copy % sizeof...(COPY)];
}

#define LOOPS(name, Float, Vector)                                                                           \
    extern "C" void *name##_1(size_t copy) { return pick<Float, Vector>(copy, std::make_index_sequence<32>()); } \
    extern "C" void *name##_2(size_t copy) { return pick<Float, Vector, Vector>(copy, std::make_index_sequence<8>()); }
LOOPS(scalars_f32, float, float)
LOOPS(scalars_f64, double, double)
LOOPS(vectors_f32, float, Singles)
LOOPS(vectors_f64, double, Doubles)
