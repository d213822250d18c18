// Exports a library's functions as peer_FUNCTION_TYPE(x, y, n). BYTES is the vector width.
#include <cstddef>
#include <cstring>

typedef float Singles __attribute__((vector_size(BYTES)));
typedef double Doubles __attribute__((vector_size(BYTES)));

template <class Vector, class Float, class Function, class... Inputs>
static inline void apply(Float *y, size_t n, Function function, Inputs... inputs) {
    const size_t lanes = sizeof(Vector) / sizeof(Float);
    auto step = [&](size_t i, size_t count) {
        auto load = [&](const Float *x) {
            Vector v = {};
            std::memcpy(&v, x + i, count * sizeof(Float));
            return v;
        };
        Vector v = function(load(inputs)...);
        std::memcpy(y + i, &v, count * sizeof(Float));
    };
    size_t i = 0;
    for (; i + lanes <= n; i += lanes) step(i, lanes);
    if (i < n) step(i, n - i);
}

#define EXPORT(name, Float, Vector, call)                             \
    extern "C" void peer_##name(const Float *x, Float *y, size_t n) { \
        apply<Vector>(y, n, [](Vector v) { return Vector(call); }, x); \
    }

#define EXPORT_BINARY(name, Float, Vector, call)                                       \
    extern "C" void peer_##name(const Float *x, const Float *y, Float *out, size_t n) { \
        apply<Vector>(out, n, [](Vector v, Vector w) { return Vector(call); }, x, y);  \
    }

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

// Exports every function of a peer, given macros that call one by its name for each type. The
// fused operations are composed from those, as a user would write them.
#define EXPORT_ALL(Singles, SINGLE, Doubles, DOUBLE) \
    EXPORT_TYPE(f32, float, Singles, SINGLE) EXPORT_TYPE(f64, double, Doubles, DOUBLE)
#define EXPORT_TYPE(type, Float, Vector, CALL)                               \
    EXPORT(exp_##type, Float, Vector, CALL(exp, v))                          \
    EXPORT(exp2_##type, Float, Vector, CALL(exp2, v))                        \
    EXPORT(exp10_##type, Float, Vector, CALL(exp10, v))                      \
    EXPORT(expm1_##type, Float, Vector, CALL(expm1, v))                      \
    EXPORT(log_##type, Float, Vector, CALL(log, v))                          \
    EXPORT(log2_##type, Float, Vector, CALL(log2, v))                        \
    EXPORT(log10_##type, Float, Vector, CALL(log10, v))                      \
    EXPORT(log1p_##type, Float, Vector, CALL(log1p, v))                      \
    EXPORT_BINARY(pow_##type, Float, Vector, CALL(pow, v, w))                \
    EXPORT(sin_##type, Float, Vector, CALL(sin, v))                          \
    EXPORT(cos_##type, Float, Vector, CALL(cos, v))                          \
    EXPORT(sinh_##type, Float, Vector, CALL(sinh, v))                        \
    EXPORT(cosh_##type, Float, Vector, CALL(cosh, v))                        \
    EXPORT(tanh_##type, Float, Vector, CALL(tanh, v))                        \
    EXPORT(erf_##type, Float, Vector, CALL(erf, v))                          \
    EXPORT(erfc_##type, Float, Vector, CALL(erfc, v))                        \
    EXPORT(softplus_##type, Float, Vector, CALL(log1p, CALL(exp, v)))        \
    EXPORT(silu_##type, Float, Vector, v / (Float(1) + CALL(exp, -v)))       \
    EXPORT(gelu_##type, Float, Vector, Float(0.5) * v * (Float(1) + CALL(erf, Float(0.7071067811865476) * v))) \
    EXPORT(gelu_tanh_##type, Float, Vector,                                  \
           Float(0.5) * v * (Float(1) + CALL(tanh, Float(0.7978845608028654) * (v + Float(0.044715) * v * v * v)))) \
    EXPORT_BINARY(logaddexp_##type, Float, Vector, CALL(log, CALL(exp, v) + CALL(exp, w))) \
    EXPORT(gaussian_##type, Float, Vector, CALL(exp, Float(-0.5) * v * v))   \
    EXPORT(sigmoid_##type, Float, Vector, Float(1) / (Float(1) + CALL(exp, -v)))
