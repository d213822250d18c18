// xsimd, at the widest vectors that the flags enable.
#include <xsimd/xsimd.hpp>

#include "peer.h"

#define SINGLE(name, x) Singles(xsimd::name(xsimd::batch<float>(x)).data)
#define DOUBLE(name, x) Doubles(xsimd::name(xsimd::batch<double>(x)).data)
EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE)
