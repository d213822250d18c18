// Just enough of CUDA to run the emitted file as C++.
#include <math.h>
#include <stdio.h>

#define __device__
#define __align__(bytes)
#define __forceinline__ inline
#define __noinline__ inline

#define CAST(name, To, From) \
    inline To name(From from) { To to; __builtin_memcpy(&to, &from, sizeof to); return to; }
CAST(__float_as_uint, unsigned, float)
CAST(__uint_as_float, float, unsigned)
CAST(__double_as_longlong, long long, double)
CAST(__longlong_as_double, double, long long)

#define ROUNDED(name, symbol)                                             \
    inline float __f##name##_rn(float a, float b) { return a symbol b; } \
    inline double __d##name##_rn(double a, double b) { return a symbol b; }
ROUNDED(add, +) ROUNDED(sub, -) ROUNDED(mul, *) ROUNDED(div, /)

inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) { return (unsigned __int128)a * b >> 64; }
inline int __clzll(long long a) { return a ? __builtin_clzll(a) : 64; }
