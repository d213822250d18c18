// Exports a library's functions as peer_FUNCTION_TYPE(x, y, n). BYTES is the vector width.
#include <cstddef>
#include <cstring>

typedef float Singles __attribute__((vector_size(BYTES)));
typedef double Doubles __attribute__((vector_size(BYTES)));

template <class Vector, class Float, class Function>
static inline void apply(const Float *x, Float *y, size_t n, Function function) {
    const size_t lanes = sizeof(Vector) / sizeof(Float);
    auto step = [&](size_t i, size_t count) {
        Vector v = {};
        std::memcpy(&v, x + i, count * sizeof(Float));
        v = function(v);
        std::memcpy(y + i, &v, count * sizeof(Float));
    };
    size_t i = 0;
    for (; i + lanes <= n; i += lanes) step(i, lanes);
    if (i < n) step(i, n - i);
}

#define EXPORT(name, Float, Vector, call)                             \
    extern "C" void peer_##name(const Float *x, Float *y, size_t n) { \
        apply<Vector>(x, y, n, [](Vector v) { return Vector(call); }); \
    }

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

// Applies a macro to the name of each function.
#define EACH_FUNCTION(macro) macro(exp) macro(exp2) macro(exp10) macro(expm1) macro(sin) macro(cos)
