
/* Count floats or doubles in some registers, which take each step together so that their latencies overlap.
 * Each operator rounds once. A number becomes a Real first. */
template <class Real, int Count> struct lanes {
    using value_type = Real;
    static constexpr int registers = Count / detail::width_of<Real>;
    detail::bits<Real> part[registers];

    lanes() = default;
    TRUEXP_METHOD lanes(Real value) { TRUEXP_FOR(i, registers) part[i] = detail::bits<Real>{} + detail::format<Real>::pattern(value); }

/* The body of a function that returns lanes, of which `value` is register i. */
#define TRUEXP_EACH(...)                                              \
    lanes<Real, Count> y;                                                    \
    TRUEXP_FOR(i, y.registers) y.part[i] = detail::bits<Real>(__VA_ARGS__); \
    return y
#define TRUEXP_OPERATOR(symbol, name)                                                                                        \
    friend TRUEXP_METHOD lanes operator symbol(lanes a, lanes b) { TRUEXP_EACH(detail::one<Real>::name(a.part[i], b.part[i])); } \
    TRUEXP_METHOD lanes &operator symbol##=(lanes other) { return *this = *this symbol other; }
    TRUEXP_OPERATOR(+, add)
    TRUEXP_OPERATOR(-, sub)
    TRUEXP_OPERATOR(*, mul)
    TRUEXP_OPERATOR(/, div)
    friend TRUEXP_METHOD lanes operator-(lanes a) { TRUEXP_EACH(a.part[i] ^ detail::sign_of<Real>); }
};

namespace detail {

/* The operations that the kernels are written in. A truth is a lane of all ones or all zeros. */
#define TRUEXP_ON_LANES template <class Real, int Count> TRUEXP_INLINE
#define TRUEXP_LANES lanes<Real, Count>
TRUEXP_ON_LANES TRUEXP_LANES constant(word<Real> pattern) { TRUEXP_EACH(bits<Real>{} + pattern); }
TRUEXP_ON_LANES TRUEXP_LANES add_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] + b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES sub_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] - b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES and_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] & b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES or_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] | b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES xor_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] ^ b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES shl_bits(TRUEXP_LANES a, int by) { TRUEXP_EACH(a.part[i] << by); }
TRUEXP_ON_LANES TRUEXP_LANES shr_bits(TRUEXP_LANES a, int by) { TRUEXP_EACH(a.part[i] >> by); }
TRUEXP_ON_LANES TRUEXP_LANES same_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] == b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES lt_bits(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(integers<Real>(a.part[i]) < integers<Real>(b.part[i])); }
TRUEXP_ON_LANES TRUEXP_LANES select(TRUEXP_LANES truth, TRUEXP_LANES yes, TRUEXP_LANES no) {
    TRUEXP_EACH(integers<Real>(truth.part[i]) < 0 ? yes.part[i] : no.part[i]);
}
TRUEXP_ON_LANES TRUEXP_LANES min_bits(TRUEXP_LANES a, TRUEXP_LANES b) {
    using signed_ = integers<Real>;
    TRUEXP_EACH(signed_(a.part[i]) < signed_(b.part[i]) ? signed_(a.part[i]) : signed_(b.part[i]));
}
TRUEXP_ON_LANES TRUEXP_LANES min_unsigned(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(a.part[i] < b.part[i] ? a.part[i] : b.part[i]); }
TRUEXP_ON_LANES TRUEXP_LANES size(TRUEXP_LANES a) { TRUEXP_EACH(a.part[i] & ~sign_of<Real>); }
TRUEXP_ON_LANES TRUEXP_LANES root(TRUEXP_LANES a) { TRUEXP_EACH(one<Real>::sqrt(a.part[i])); }
template <int Form, class Real, int Count> TRUEXP_INLINE TRUEXP_LANES fused(TRUEXP_LANES a, TRUEXP_LANES b, TRUEXP_LANES c) {
    TRUEXP_EACH(one<Real>::template fused<Form>(a.part[i], b.part[i], c.part[i]));
}
/* These two get no NaN, which a compiler may be told does not exist. */
TRUEXP_ON_LANES TRUEXP_LANES lt(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(one<Real>::hidden(a.part[i]) < one<Real>::hidden(b.part[i])); }
TRUEXP_ON_LANES TRUEXP_LANES le(TRUEXP_LANES a, TRUEXP_LANES b) { TRUEXP_EACH(one<Real>::hidden(a.part[i]) <= one<Real>::hidden(b.part[i])); }

/* IEEE 754's maximumNumber or minimumNumber, on patterns. */
template <bool Greater, class Real, int Count> TRUEXP_INLINE TRUEXP_LANES extreme(TRUEXP_LANES a, TRUEXP_LANES b) {
    const auto zero = constant<Real, Count>(0), infinity = constant<Real, Count>(sizeof(Real) == 4 ? 0x7f800000 : word<Real>(0x7ff0000000000000));
    const auto both_negative = lt_bits(and_bits(a, b), zero);
    const auto a_wins = xor_bits(Greater ? lt_bits(b, a) : lt_bits(a, b), both_negative);
    return select(lt_bits(infinity, size(a)), b, select(or_bits(a_wins, lt_bits(infinity, size(b))), a, b));
}

#ifndef TRUEXP_LANE_BY_LANE
TRUEXP_ON_LANES TRUEXP_LANES trunc(TRUEXP_LANES a) { TRUEXP_EACH(one<Real>::trunc(a.part[i])); }
TRUEXP_ON_LANES TRUEXP_LANES integer_value(TRUEXP_LANES a) {
    if constexpr (sizeof(Real) == 8 && TRUEXP_BYTES == 32) {
        // The top 12 bits, with their sign flipped, become the last of a number whose ulp is 2^52.
        const auto zero = constant<Real, Count>(word<Real>(0x4670000000000800));
        return xor_bits(shr_bits(a, 52), zero) - zero;
    } else {
        TRUEXP_EACH(__builtin_convertvector(integers<Real>(a.part[i]), floats<Real>));
    }
}
TRUEXP_ON_LANES TRUEXP_LANES scale_by_floor(TRUEXP_LANES a, TRUEXP_LANES n) { TRUEXP_EACH(one<Real>::scale_by_floor(a.part[i], n.part[i])); }
template <int Entries, class Real, int Count> TRUEXP_INLINE TRUEXP_LANES permute(const void *table, TRUEXP_LANES index) {
    TRUEXP_EACH(one<Real>::template permute<Entries>(static_cast<const word<Real> *>(table), index.part[i]));
}

/* A look-up by one load a lane, in a table of Rows rows. */
template <class Vector, int Columns> struct row { Vector column[Columns]; };
template <int Rows, int Columns, class Real, int Count> TRUEXP_INLINE row<TRUEXP_LANES, Columns> gather(const void *table, TRUEXP_LANES index) {
    row<TRUEXP_LANES, Columns> found;
    TRUEXP_FOR(i, index.registers) {
        // Through memory, since extracting lanes would occupy the vector pipes.
        word<Real> places[width_of<Real>];
        one<Real>::store(index.part[i], places);
        __asm__("" : "+m"(places));
        const word<Real> *rows[width_of<Real>];
        TRUEXP_FOR(lane, width_of<Real>) rows[lane] = static_cast<const word<Real> *>(table) + places[lane] % Rows * Columns;
#if TRUEXP_BYTES == 32
        if constexpr (sizeof(Real) == 8 && Columns % 2 == 0) {
            using pair = word<Real>[2];
            TRUEXP_FOR(j, Columns / 2) {
                bits<Real> two_rows[2];
                TRUEXP_FOR(k, 2) {
                    __asm__("vmovups {%1, %x0|%x0, %1}\n\tvinsertf128 {$1, %2, %0, %0|%0, %0, %2, 1}"
                            : "=x"(two_rows[k])
                            : "m"(reinterpret_cast<const pair *>(rows[k])[j]), "m"(reinterpret_cast<const pair *>(rows[k + 2])[j]));
                }
                found.column[2 * j].part[i] = bits<Real>{two_rows[0][0], two_rows[1][0], two_rows[0][2], two_rows[1][2]};
                found.column[2 * j + 1].part[i] = bits<Real>{two_rows[0][1], two_rows[1][1], two_rows[0][3], two_rows[1][3]};
            }
            continue;
        }
#endif
        TRUEXP_FOR(k, Columns) {
            bits<Real> entries = {};
            TRUEXP_FOR(lane, width_of<Real>) entries[lane] = rows[lane][k];
            found.column[k].part[i] = entries;
        }
    }
    return found;
}

/* Between floats and twice as many registers of doubles. */
union two_registers {
    bits<double> part[2];
    double floats __attribute__((vector_size(2 * TRUEXP_BYTES)));
    truexp_w64 words __attribute__((vector_size(2 * TRUEXP_BYTES)));
};
template <int Count> TRUEXP_INLINE lanes<double, Count> convert(lanes<float, Count> x) {
    lanes<double, Count> y;
    TRUEXP_FOR(i, x.registers) {
        two_registers both;
        both.floats = __builtin_convertvector(one<float>::hidden(x.part[i]), decltype(both.floats));
        y.part[2 * i] = both.part[0], y.part[2 * i + 1] = both.part[1];
    }
    return y;
}
template <int Count> TRUEXP_INLINE lanes<float, Count> convert(lanes<double, Count> x) {
    using Real = float;
    TRUEXP_EACH(one<float>::hidden(bits<float>(__builtin_convertvector((two_registers{{x.part[2 * i], x.part[2 * i + 1]}}.floats), floats<float>))));
}
template <int Count> TRUEXP_INLINE lanes<float, Count> narrow_bits(lanes<double, Count> x) {
    using Real = float;
    TRUEXP_EACH(__builtin_convertvector((two_registers{{x.part[2 * i], x.part[2 * i + 1]}}.words), bits<float>));
}

/* Whether no lane has any of these bits. */
TRUEXP_ON_LANES bool none_has(TRUEXP_LANES a, word<Real> mask) {
    bits<Real> any = a.part[0];
    TRUEXP_FOR(i, a.registers) any |= a.part[i];
    return one<Real>::are_apart(any, mask == word<Real>(-1) ? any : bits<Real>{} + mask);
}

/* Whether every pattern is one of `count` from `start` on. */
TRUEXP_ON_LANES bool all_within(TRUEXP_LANES x, word<Real> start, word<Real> count) {
    return none_has(lt_bits(constant<Real, Count>((count - 1) ^ sign_of<Real>), sub_bits(x, constant<Real, Count>(start ^ sign_of<Real>))), word<Real>(-1));
}

/* Whether every magnitude is below `bound`, whose low half is zero. AdmitsNan lets a quiet one pass. */
template <bool AdmitsNan, class Real, int Count> TRUEXP_INLINE bool all_below(TRUEXP_LANES x, word<Real> bound) {
    bits<float> greatest = {};
    TRUEXP_FOR(i, x.registers) {
        bits<float> next = bits<float>(x.part[i] & ~sign_of<Real>);
#if TRUEXP_BYTES == 64
        if constexpr (AdmitsNan && Count / width_of<Real> % 2 == 0) next = bits<float>(one<Real>::greater_size(x.part[i], x.part[i ^ 1]));
        if (AdmitsNan && x.registers % 2 == 0 && i % 2 == 1) continue;
#endif
        greatest = i == 0 ? next : greatest > next ? greatest : next;
    }
    const bits<Real> top = bits<Real>(greatest);
    return one<Real>::are_apart((bound - 1 - top) | (AdmitsNan && TRUEXP_BYTES == 64 ? top : bits<Real>{}), bits<Real>{} + sign_of<Real>);
}
#endif

/* A function that is not inlined takes and gives lanes in memory. These copies keep that to its own branch. */
TRUEXP_ON_LANES TRUEXP_LANES copy(TRUEXP_LANES x) { TRUEXP_EACH(one<Real>::hidden(x.part[i])); }
template <class Function, class... Inputs> TRUEXP_INLINE auto apart(Function function, Inputs... x) { return copy(function(copy(x)...)); }

/* y, with `scalar` of the arguments in each lane where `failed` has a bit set. */
template <class Function, class Real, int Count, class... Inputs>
TRUEXP_APART TRUEXP_LANES redo(Function scalar, TRUEXP_LANES y, TRUEXP_LANES failed, Inputs... x) {
    for (int i = 0; i < y.registers; i++) {
        for (unsigned set = one<Real>::signs(bits<Real>(failed.part[i] != 0)); set != 0; set &= set - 1) {
            const int lane = __builtin_ctz(set);
            y.part[i][lane] = format<Real>::pattern(scalar(format<Real>::number(x.part[i][lane])...));
        }
    }
    return y;
}

#ifdef TRUEXP_LANE_BY_LANE
template <class Function, class Real, int Count, class... Inputs> TRUEXP_INLINE TRUEXP_LANES each_lane(Function scalar, TRUEXP_LANES y, Inputs... others) {
    TRUEXP_FOR(i, y.registers) TRUEXP_FOR(lane, width_of<Real>) {
        y.part[i][lane] = format<Real>::pattern(scalar(format<Real>::number(y.part[i][lane]), format<Real>::number(others.part[i][lane])...));
    }
    return y;
}
#else
template <class Function, class Real, int Count, class... Inputs>
TRUEXP_INLINE TRUEXP_LANES settled(Function scalar, TRUEXP_LANES y, TRUEXP_LANES failed, Inputs... x) {
    if (__builtin_expect(none_has(failed, word<Real>(-1)), 1)) return y;
    return copy(redo(scalar, copy(y), copy(failed), copy(x)...));
}
#endif

@KERNELS@
} // namespace detail
