
/* The same functions for C++17, on float, double, native vectors, and the `lanes` of `transform`.
 *
 * A register holds integers, and each operation on floats is one instruction of assembly. So no flag
 * can change a result, and that goes for your own arithmetic on `lanes` too. */
#ifndef TRUEXP_HPP
#define TRUEXP_HPP

#include <cstddef>
#include <type_traits>

/* TRUEXP_BYTES is the size of a register, and a loop interleaves TRUEXP_UNROLL of them. */
#if defined(__AVX512DQ__)
#define TRUEXP_BYTES 64
#define TRUEXP_UNROLL 4
#elif defined(__AVX2__) && defined(__FMA__)
#define TRUEXP_BYTES 32
#define TRUEXP_UNROLL 3
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define TRUEXP_NEON
#define TRUEXP_BYTES 16
#define TRUEXP_UNROLL 4
#else
#define TRUEXP_LANE_BY_LANE
#define TRUEXP_BYTES 16
#define TRUEXP_UNROLL 1
#endif

#define TRUEXP_METHOD inline __attribute__((__always_inline__))
#define TRUEXP_LAMBDA(...) [](auto... a) __attribute__((__always_inline__)) { return __VA_ARGS__(a...); }
#define TRUEXP_FOR(i, count) _Pragma("GCC unroll 16") for (int i = 0; i < int(count); i++)

/* An instruction in its form for Real. TRUEXP_IN may also be in memory, which Clang would always choose. */
#ifdef TRUEXP_NEON
#define TRUEXP_REGISTER "w"
#define TRUEXP_IN "w"
#define TRUEXP_TWO_OPERANDS(S, x86, arm) arm " %0" S ", %1" S
#define TRUEXP_THREE_OPERANDS(S, x86, arm) arm " %0" S ", %1" S ", %2" S
#define TRUEXP_ASM(text, x86, arm, ...) TRUEXP_BY_WIDTH(text(".4s", x86, arm), text(".2d", x86, arm), __VA_ARGS__)
#else
#define TRUEXP_REGISTER "v"
#ifdef __clang__
#define TRUEXP_IN "v"
#else
#define TRUEXP_IN "vm"
#endif
#define TRUEXP_TWO_OPERANDS(S, x86, arm) x86 S " {%1, %0|%0, %1}"
#define TRUEXP_THREE_OPERANDS(S, x86, arm) x86 S " {%2, %1, %0|%0, %1, %2}"
#define TRUEXP_ASM(text, x86, arm, ...) TRUEXP_BY_WIDTH(text("ps", x86, arm), text("pd", x86, arm), __VA_ARGS__)
#endif
#define TRUEXP_BY_WIDTH(single, twice, ...)                      \
    if constexpr (sizeof(Real) == 4) __asm__(single : __VA_ARGS__); \
    else __asm__(twice : __VA_ARGS__)

namespace truexp {
/* Source files may be built for different processors, so they must share nothing. */
namespace {
namespace detail {

template <class Real> struct format;
#define TRUEXP_FORMAT(Real, N, suffix)                                                          \
    template <> struct format<Real> {                                                           \
        using word = truexp_w##N;                                                            \
        typedef word bits __attribute__((vector_size(TRUEXP_BYTES)));                        \
        typedef word stored __attribute__((vector_size(TRUEXP_BYTES), aligned(sizeof(Real)), may_alias)); \
        typedef int##N##_t integers __attribute__((vector_size(TRUEXP_BYTES)));              \
        typedef Real floats __attribute__((vector_size(TRUEXP_BYTES)));                         \
        TRUEXP_INLINE word pattern(Real x) { return truexp_bits##N(x); }                        \
        TRUEXP_INLINE Real number(word x) { return truexp_float##N(x); }                        \
        /* What a processor with no vector code here does for each lane. */                  \
        TRUEXP_INLINE Real seal(Real x) { return truexp_seal##N(x); }                              \
        TRUEXP_INLINE Real div(Real a, Real b) { return truexp_div##N(1, a, b); }                     \
        TRUEXP_INLINE Real fma(Real a, Real b, Real c) { return truexp_fma##N(1, a, b, c); }             \
        TRUEXP_INLINE Real sqrt(Real x) {                                                          \
            static Real (*const volatile hidden)(Real) = ::sqrt##suffix;                           \
            return hidden(x);                                                                \
        }                                                                                    \
    };
TRUEXP_FORMAT(float, 32, f)
TRUEXP_FORMAT(double, 64, )

template <class Real> using word = typename format<Real>::word;
template <class Real> using bits = typename format<Real>::bits;
template <class Real> using integers = typename format<Real>::integers;
template <class Real> using floats = typename format<Real>::floats;
template <class Real> constexpr int width_of = TRUEXP_BYTES / sizeof(Real);
template <class Real> constexpr word<Real> sign_of = word<Real>(1) << (8 * sizeof(Real) - 1);

/* The operations on one register. */
template <class Real> struct one {
    using Register = bits<Real>;
    /* For operands of assembly. GCC would build a constant of integers anew in each pass of a loop. */
    using Floats = floats<Real>;

    /* Compilers split a `memcpy` into narrower moves. */
    TRUEXP_INLINE Register load(const void *from) { return *static_cast<const typename format<Real>::stored *>(from); }
    TRUEXP_INLINE void store(Register a, void *to) { *static_cast<typename format<Real>::stored *>(to) = a; }

#ifdef TRUEXP_LANE_BY_LANE
#define TRUEXP_LANE(x) format<Real>::seal(format<Real>::number(x[i]))
#define TRUEXP_EACH_LANE(value)                                            \
    Register y = {};                                                              \
    TRUEXP_FOR(i, width_of<Real>) y[i] = format<Real>::pattern(format<Real>::seal(value)); \
    return y
    TRUEXP_INLINE Register add(Register a, Register b) { TRUEXP_EACH_LANE(TRUEXP_LANE(a) + TRUEXP_LANE(b)); }
    TRUEXP_INLINE Register sub(Register a, Register b) { TRUEXP_EACH_LANE(TRUEXP_LANE(a) - TRUEXP_LANE(b)); }
    TRUEXP_INLINE Register mul(Register a, Register b) { TRUEXP_EACH_LANE(TRUEXP_LANE(a) * TRUEXP_LANE(b)); }
    TRUEXP_INLINE Register div(Register a, Register b) { TRUEXP_EACH_LANE(format<Real>::div(TRUEXP_LANE(a), TRUEXP_LANE(b))); }
    TRUEXP_INLINE Register sqrt(Register a) { TRUEXP_EACH_LANE(format<Real>::sqrt(TRUEXP_LANE(a))); }
    template <int> TRUEXP_INLINE Register fused(Register a, Register b, Register c) {
        TRUEXP_EACH_LANE(format<Real>::fma(TRUEXP_LANE(a), TRUEXP_LANE(b), TRUEXP_LANE(c)));
    }
#else
#define TRUEXP_OPERATION(name, x86, arm)                                                                    \
    TRUEXP_INLINE Register name(Register a, Register b) {                                                                        \
        Register y;                                                                                                \
        TRUEXP_ASM(TRUEXP_THREE_OPERANDS, x86, arm, "=" TRUEXP_REGISTER(y) : TRUEXP_REGISTER(Floats(a)), TRUEXP_IN(Floats(b)));     \
        return y;                                                                                           \
    }
    TRUEXP_OPERATION(add, "vadd", "fadd")
    TRUEXP_OPERATION(sub, "vsub", "fsub")
    TRUEXP_OPERATION(mul, "vmul", "fmul")
    TRUEXP_OPERATION(div, "vdiv", "fdiv")

    TRUEXP_INLINE Register sqrt(Register a) {
        TRUEXP_ASM(TRUEXP_TWO_OPERANDS, "vsqrt", "fsqrt", "=" TRUEXP_REGISTER(a) : TRUEXP_REGISTER(a));
        return a;
    }

    /* a * b + c. Form is x86's name for which operand the result replaces, and which can be in memory. */
    template <int Form> TRUEXP_INLINE Register fused(Register first, Register second, Register third) {
        Floats a = Floats(first), b = Floats(second), c = Floats(third);
#ifndef TRUEXP_NEON
        if constexpr (Form == 132) {
            TRUEXP_ASM(TRUEXP_THREE_OPERANDS, "vfmadd132", , "+v"(a) : "v"(c), TRUEXP_IN(b));
            return Register(a);
        } else if constexpr (Form == 213) {
            TRUEXP_ASM(TRUEXP_THREE_OPERANDS, "vfmadd213", , "+v"(a) : "v"(b), TRUEXP_IN(c));
            return Register(a);
        }
#endif
        TRUEXP_ASM(TRUEXP_THREE_OPERANDS, "vfmadd231", "fmla", "+" TRUEXP_REGISTER(c) : TRUEXP_REGISTER(a), TRUEXP_IN(b));
        return Register(c);
    }

    /* A table that fills 32 bytes, or with AVX-512 one register or two. */
    template <int Entries> TRUEXP_INLINE Register permute(const word<Real> *table, Register index) {
        const Register low = load(table), high = load(table + Entries - width_of<Real>);
        Register y;
#ifdef TRUEXP_NEON
        const Register offsets = (index & 7) * 0x04040404 + 0x03020100;
        y = Register(vqtbl2q_u8(uint8x16x2_t{{uint8x16_t(low), uint8x16_t(high)}}, uint8x16_t(offsets)));
#else
        if constexpr (Entries == width_of<Real>) {
            TRUEXP_ASM(TRUEXP_THREE_OPERANDS, "vperm", , "=v"(y) : "v"(index), TRUEXP_IN(low));
        } else {
            y = index;
            TRUEXP_ASM(TRUEXP_THREE_OPERANDS, "vpermi2", , "+v"(y) : "v"(low), TRUEXP_IN(high));
        }
#endif
        return y;
    }

#ifdef TRUEXP_NEON
    TRUEXP_INLINE Register trunc(Register a) {
        TRUEXP_ASM(TRUEXP_TWO_OPERANDS, , "frintz", "=w"(a) : "w"(a));
        return a;
    }
    /* Whether no bit is set in both. */
    TRUEXP_INLINE bool are_apart(Register a, Register b) { return vmaxvq_u32(uint32x4_t(a & b)) == 0; }
#else
#define TRUEXP_WITH_11(S, x86, arm) x86 S " {$11, %1, %0|%0, %1, 11}"
#if TRUEXP_BYTES == 64
    TRUEXP_OPERATION(scale_by_floor, "vscalef", )
    TRUEXP_INLINE Register trunc(Register a) {
        TRUEXP_ASM(TRUEXP_WITH_11, "vrndscale", , "=v"(a) : "v"(a));
        return a;
    }
    /* The greater magnitude. It passes over a quiet NaN. */
    TRUEXP_INLINE Register greater_size(Register a, Register b) {
#define TRUEXP_RANGE(S, x86, arm) "vrange" S " {$11, %2, %1, %0|%0, %1, %2, 11}"
        TRUEXP_ASM(TRUEXP_RANGE, , , "=v"(a) : "v"(a), "v"(b));
        return a;
    }
    TRUEXP_INLINE bool are_apart(Register a, Register b) {
        bool is_zero;
        __asm__("vptestmd {%2, %1, %%k7|k7, %1, %2}\n\tkortestw {%%k7, %%k7|k7, k7}" : "=@ccz"(is_zero) : "v"(a), TRUEXP_IN(b) : "k7");
        return is_zero;
    }
#else
    TRUEXP_INLINE Register trunc(Register a) {
        TRUEXP_ASM(TRUEXP_WITH_11, "vround", , "=x"(a) : "x"(a));
        return a;
    }
    TRUEXP_INLINE bool are_apart(Register a, Register b) {
        bool is_zero;
        __asm__("vptest {%2, %1|%1, %2}" : "=@ccz"(is_zero) : "x"(a), "x"(b));
        return is_zero;
    }
#endif
#endif
#endif

    /* A bit for each lane whose sign bit is set. */
    TRUEXP_INLINE unsigned signs(Register a) {
        unsigned set = 0;
#if TRUEXP_BYTES == 64
        TRUEXP_BY_WIDTH("vpmovd2m {%1, %%k7|k7, %1}\n\tkmovw {%%k7, %0|%0, k7}", "vpmovq2m {%1, %%k7|k7, %1}\n\tkmovw {%%k7, %0|%0, k7}",
                        "=r"(set) : "v"(a) : "k7");
#elif TRUEXP_BYTES == 32
        TRUEXP_ASM(TRUEXP_TWO_OPERANDS, "vmovmsk", , "=r"(set) : "x"(a));
#else
        TRUEXP_FOR(i, width_of<Real>) set |= unsigned(a[i] >= sign_of<Real>) << i;
#endif
        return set;
    }

    /* The floats, of which the compiler then knows nothing. */
    TRUEXP_INLINE floats<Real> hidden(Register a) {
#ifdef TRUEXP_LANE_BY_LANE
        a += word<Real>(truexp_zero);
#else
        __asm__("" : "+" TRUEXP_REGISTER(a));
#endif
        return floats<Real>(a);
    }
};

} // namespace detail
