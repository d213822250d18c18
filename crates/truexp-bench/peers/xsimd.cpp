// xsimd, at the widest vectors that the flags enable.
#include <xsimd/xsimd.hpp>

#include "peer.h"

#define BOTH(name)                                                               \
    EXPORT(name##_f32, float, Singles, xsimd::name(xsimd::batch<float>(v)).data) \
    EXPORT(name##_f64, double, Doubles, xsimd::name(xsimd::batch<double>(v)).data)
EACH_FUNCTION(BOTH)
