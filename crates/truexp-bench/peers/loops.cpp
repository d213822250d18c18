// The loops in which a C program calls a scalar function of ours, or its vector variant.
#include <utility>

#include "peer.h"

// A CPU predicts a call best if it has one target, so each function gets a copy of the loop.
template <class Float, class Argument, size_t COPY>
__attribute__((no_icf)) static void loop(Argument (*function)(Argument), const Float *x, Float *y, size_t n) {
    apply<Argument>(x, y, n, function);
}

template <class Float, class Argument, size_t... COPY>
static void *pick(size_t copy, std::index_sequence<COPY...>) {
    void *copies[] = {(void *)loop<Float, Argument, COPY>...};
    return copies[copy % sizeof...(COPY)];
}

#define LOOPS(name, Float, Argument) \
    extern "C" void *name(size_t copy) { return pick<Float, Argument>(copy, std::make_index_sequence<32>()); }
LOOPS(scalars_f32, float, float)
LOOPS(scalars_f64, double, double)
LOOPS(vectors_f32, float, Singles)
LOOPS(vectors_f64, double, Doubles)
