// The loops in which a C program calls a scalar function of ours, or its vector variant.
#include "peer.h"

#define LOOP(name, Float, Argument)                                                             \
    extern "C" void name(Argument (*function)(Argument), const Float *x, Float *y, size_t n) { \
        apply<Argument>(x, y, n, function);                                                     \
    }
LOOP(scalars_f32, float, float)
LOOP(scalars_f64, double, double)
LOOP(vectors_f32, float, Singles)
LOOP(vectors_f64, double, Doubles)
