// What a kernel would call without truexp, and the range on which each function is timed.
#pragma once

struct Range {
    double low, high;
};

// For pow, this is in [-3, 3].
template <class F> __device__ F second_argument(F x) { return fma(x, F(-1.2), F(3)); }

#define PEER(name, low, high, formula)                                              \
    struct name {                                                                   \
        static constexpr Range RANGE = {low, high};                                 \
        template <class F> __device__ F operator()(F x) const { return formula; }   \
    };
#define NATIVE(name, low, high) PEER(name, low, high, ::name(x))

namespace peers {
NATIVE(exp, -30, 30)
NATIVE(exp2, -30, 30)
NATIVE(exp10, -30, 30)
NATIVE(expm1, -30, 30)
NATIVE(log, 0.01, 100)
NATIVE(log2, 0.01, 100)
NATIVE(log10, 0.01, 100)
NATIVE(log1p, -0.99, 100)
PEER(pow, 0.01, 5, ::pow(x, second_argument(x)))
NATIVE(sin, -30, 30)
NATIVE(cos, -30, 30)
NATIVE(sinh, -5, 5)
NATIVE(cosh, -5, 5)
NATIVE(tanh, -5, 5)
NATIVE(erf, -5, 5)
NATIVE(erfc, -5, 5)
PEER(gaussian, -5, 5, ::exp(F(-0.5) * x * x))
PEER(sigmoid, -5, 5, 1 / (1 + ::exp(-x)))
PEER(softplus, -5, 5, ::log1p(::exp(x)))
PEER(silu, -5, 5, x / (1 + ::exp(-x)))
PEER(gelu, -5, 5, x * F(0.5) * ::erfc(x * F(-M_SQRT1_2)))
PEER(gelu_tanh, -5, 5, x * F(0.5) * (1 + ::tanh(F(M_2_SQRTPI * M_SQRT1_2) * (x + F(0.044715) * x * x * x))))
PEER(logaddexp, -5, 5, fmax(x, second_argument(x)) + ::log1p(::exp(-fabs(x - second_argument(x)))))
}
