
namespace detail {

/* The type of a number, or of the elements of a native vector. */
template <class Vector> auto element(Vector v) -> std::decay_t<decltype(v[0])>;
template <class Vector, class = std::enable_if_t<std::is_floating_point_v<Vector>>> Vector element(Vector v, int = 0);

template <class Vector> constexpr bool is_lanes = false;
template <class Real, int Count> constexpr bool is_lanes<lanes<Real, Count>> = true;

/* A number or a native vector, repeated to fill a register. */
template <class Real, class Vector> TRUEXP_INLINE lanes<Real, width_of<Real>> spread(Vector v) {
    if constexpr (std::is_arithmetic_v<Vector>) {
        return Real(v);
    } else {
        lanes<Real, width_of<Real>> y;
        if constexpr (sizeof v == sizeof y) {
            y.part[0] = bits<Real>(v);
        } else {
            y.part[0] = bits<Real>{};
            TRUEXP_FOR(i, width_of<Real>) y.part[0][i] = format<Real>::pattern(v[i % int(sizeof v / sizeof(Real))]);
        }
        // See TRUEXP_ARGUMENT.
        y.part[0] = bits<Real>(one<Real>::hidden(y.part[0]));
        return y;
    }
}

/* A function of lanes, on any mix of numbers with lanes or with native vectors. */
template <class Function, class... Operands> TRUEXP_INLINE auto on_lanes(Function function, Operands... a) {
    using Vector = std::decay_t<decltype((a + ...))>;
    if constexpr (is_lanes<Vector>) {
        return function(Vector(a)...);
    } else {
        const auto y = function(spread<decltype(element(Vector{}))>(a)...);
        if constexpr (sizeof(Vector) == sizeof y) {
            return Vector(y.part[0]);
        } else {
            Vector result;
            memcpy(&result, y.part, sizeof result);
            return result;
        }
    }
}

template <class Real, class Function, class... Inputs>
TRUEXP_INLINE void transform(Real *y, std::size_t n, Function function, const Inputs *...x) {
    static_assert(std::is_same_v<Real, float> || std::is_same_v<Real, double>, "truexp takes arrays of float or of double");
    using block = lanes<Real, TRUEXP_UNROLL * width_of<Real>>;
    using single = lanes<Real, width_of<Real>>;
    const auto load = [](auto v, const Real *from) __attribute__((__always_inline__)) {
        TRUEXP_FOR(i, v.registers) v.part[i] = one<Real>::load(from + i * width_of<Real>);
        return v;
    };
    std::size_t at = 0;
    for (; n - at >= sizeof(block) / sizeof(Real); at += sizeof(block) / sizeof(Real)) {
        const block result = function(load(block{}, x + at)...);
        TRUEXP_FOR(i, block::registers) one<Real>::store(result.part[i], y + at + i * width_of<Real>);
    }
    for (; at < n; at += width_of<Real>) {
        const std::size_t count = n - at < width_of<Real> ? n - at : width_of<Real>;
        // Spare lanes repeat the last element, and so raise no exception of their own.
        const auto padded = [&](const Real *from) __attribute__((__always_inline__)) {
            if (count == width_of<Real>) return load(single{}, from);
            single v = from[count - 1];
            TRUEXP_FOR(lane, width_of<Real> - 1) if (std::size_t(lane) < count) v.part[0][lane] = format<Real>::pattern(from[lane]);
            return v;
        };
        const single result = function(padded(x + at)...);
        if (count == width_of<Real>) {
            one<Real>::store(result.part[0], y + at);
        } else {
            TRUEXP_FOR(lane, width_of<Real> - 1) if (std::size_t(lane) < count) y[at + lane] = format<Real>::number(result.part[0][lane]);
        }
    }
}

} // namespace detail

/* Sets each of n elements of y to `function` of those of one to four inputs. It is called with `lanes`,
 * so it takes `auto`. y may be one of the inputs, and is otherwise apart from them. */
#define TRUEXP_TRANSFORM(inputs, ...)                                                                          \
    template <class Real, class Function>                                                                         \
    __attribute__((__flatten__)) void transform(TRUEXP_LIST inputs, Real *y, std::size_t n, Function function) {  \
        detail::transform(y, n, function, __VA_ARGS__);                                                        \
    }
TRUEXP_TRANSFORM((const Real *x), x)
TRUEXP_TRANSFORM((const Real *x1, const Real *x2), x1, x2)
TRUEXP_TRANSFORM((const Real *x1, const Real *x2, const Real *x3), x1, x2, x3)
TRUEXP_TRANSFORM((const Real *x1, const Real *x2, const Real *x3, const Real *x4), x1, x2, x3, x4)

/* Each takes numbers, with lanes or with native vectors. `min` and `max` pass over a NaN, and put -0 below +0. */
template <class First> TRUEXP_INLINE auto abs(First x) { return detail::on_lanes(TRUEXP_LAMBDA(detail::size), x); }
template <class First> TRUEXP_INLINE auto sqrt(First x) { return detail::on_lanes(TRUEXP_LAMBDA(detail::root), x); }
template <class First, class Second> TRUEXP_INLINE auto min(First x, Second y) { return detail::on_lanes(TRUEXP_LAMBDA(detail::extreme<false>), x, y); }
template <class First, class Second> TRUEXP_INLINE auto max(First x, Second y) { return detail::on_lanes(TRUEXP_LAMBDA(detail::extreme<true>), x, y); }
template <class First, class Second, class Third> TRUEXP_INLINE auto fma(First x, Second y, Third z) { return detail::on_lanes(TRUEXP_LAMBDA(detail::fused<213>), x, y, z); }

/* The overloads of a function with one or two arguments. Those for native vectors are templates only
 * so that they are compiled if they are called. */
#define TRUEXP_PARAMETERS1(...) __VA_ARGS__ x
#define TRUEXP_PARAMETERS2(...) __VA_ARGS__ x, __VA_ARGS__ y
#define TRUEXP_ARGUMENTS1 x
#define TRUEXP_ARGUMENTS2 x, y
#define TRUEXP_NATIVE(Vector, arity, name, kernel)                                                    \
    template <int Unused = 0> TRUEXP_INLINE Vector name(TRUEXP_PARAMETERS##arity(Vector)) {                \
        return detail::on_lanes(TRUEXP_LAMBDA(detail::kernel), TRUEXP_ARGUMENTS##arity);         \
    }
#define TRUEXP_OVERLOADS(Real, arity, name, kernel)                                                 \
    TRUEXP_INLINE Real name(TRUEXP_PARAMETERS##arity(Real)) { return truexp_inline_##kernel(TRUEXP_ARGUMENTS##arity); } \
    template <int Count> TRUEXP_INLINE lanes<Real, Count> name(TRUEXP_PARAMETERS##arity(lanes<Real, Count>)) {     \
        return detail::kernel(TRUEXP_ARGUMENTS##arity);                                          \
    }                                                                                            \
    TRUEXP_EACH_NATIVE(Real, arity, name, kernel)

namespace detail {
#define TRUEXP_VECTOR(bytes)                                            \
    typedef float float##bytes __attribute__((vector_size(bytes)));     \
    typedef double double##bytes __attribute__((vector_size(bytes)));
#ifdef TRUEXP_NEON
typedef float32x4_t float16;
typedef float64x2_t double16;
#else
TRUEXP_VECTOR(16) TRUEXP_VECTOR(32) TRUEXP_VECTOR(64)
#endif
} // namespace detail
#define TRUEXP_NATIVE16(Real, ...) TRUEXP_NATIVE(detail::Real##16, __VA_ARGS__)
#define TRUEXP_NATIVE32(Real, ...) TRUEXP_NATIVE16(Real, __VA_ARGS__) TRUEXP_NATIVE(detail::Real##32, __VA_ARGS__)
#define TRUEXP_NATIVE64(Real, ...) TRUEXP_NATIVE32(Real, __VA_ARGS__) TRUEXP_NATIVE(detail::Real##64, __VA_ARGS__)
#if TRUEXP_BYTES == 64
#define TRUEXP_EACH_NATIVE TRUEXP_NATIVE64
#elif TRUEXP_BYTES == 32
#define TRUEXP_EACH_NATIVE TRUEXP_NATIVE32
#else
#define TRUEXP_EACH_NATIVE TRUEXP_NATIVE16
#endif

@OVERLOADS@
} // namespace
} // namespace truexp
#endif
