// xsimd, at the widest vectors that the flags enable.
#include <xsimd/xsimd.hpp>

#include "peer.h"

#define ON_BATCHES(Float, name, ...) [](auto... x) { return xsimd::name(xsimd::batch<Float>(x)...).data; }(__VA_ARGS__)
#define SINGLE(...) Singles(ON_BATCHES(float, __VA_ARGS__))
#define DOUBLE(...) Doubles(ON_BATCHES(double, __VA_ARGS__))
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
