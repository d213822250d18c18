typedef struct { truexp_w64 high, low; } truexp_w128;

TRUEXP_INLINE truexp_w128 truexp_join128(truexp_w64 high, truexp_w64 low) {
    const truexp_w128 word = {high, low};
    return word;
}

#define TRUEXP_UNARY(name, high, low) \
    TRUEXP_INLINE truexp_w128 name(truexp_w128 a) { return truexp_join128(high, low); }
#define TRUEXP_BINARY(kind, name, high, low) \
    TRUEXP_##kind truexp_w128 name(truexp_w128 a, truexp_w128 b) { return truexp_join128(high, low); }

TRUEXP_UNARY(truexp_not128, ~a.high, ~a.low)
TRUEXP_UNARY(truexp_sign128, truexp_sign64(a.high), truexp_sign64(a.high))
TRUEXP_UNARY(truexp_is_zero128, truexp_is_zero64(a.high | a.low), truexp_is_zero64(a.high | a.low))
TRUEXP_UNARY(truexp_leading_zeros128, 0, a.high ? truexp_leading_zeros64(a.high) : 64 + truexp_leading_zeros64(a.low))
TRUEXP_BINARY(INLINE, truexp_and128, a.high & b.high, a.low & b.low)
TRUEXP_BINARY(INLINE, truexp_or128, a.high | b.high, a.low | b.low)
TRUEXP_BINARY(INLINE, truexp_xor128, a.high ^ b.high, a.low ^ b.low)
TRUEXP_BINARY(INLINE, truexp_add128, a.high + b.high + (a.low + b.low < a.low), a.low + b.low)
TRUEXP_BINARY(INLINE, truexp_sub128, a.high - b.high - (a.low < b.low), a.low - b.low)
TRUEXP_BINARY(INLINE, truexp_carry128, 0, (a.high > ~b.high) | ((a.high == ~b.high) & (a.low > ~b.low)))
/* Inlined hundreds of times, the longer ones would take seconds to compile. */
TRUEXP_BINARY(APART, truexp_mul128, a.high * b.low + a.low * b.high + truexp_mul_high64(a.low, b.low), a.low * b.low)
TRUEXP_BINARY(APART, truexp_shl128, truexp_shl64(a.high, b.low) | truexp_shr64(a.low, 64 - b.low) | truexp_shl64(a.low, b.low - 64),
              truexp_shl64(a.low, b.low))
TRUEXP_BINARY(APART, truexp_shr128, truexp_shr64(a.high, b.low),
              truexp_shr64(a.low, b.low) | truexp_shl64(a.high, 64 - b.low) | truexp_shr64(a.high, b.low - 64))

TRUEXP_INLINE truexp_w128 truexp_choose128(truexp_w128 truth, truexp_w128 yes, truexp_w128 no) {
    return truth.low ? yes : no;
}

/* a * b + c. */
TRUEXP_INLINE truexp_w128 truexp_widening128(truexp_w64 a, truexp_w64 b, truexp_w64 c) {
    return truexp_add128(truexp_join128(truexp_mul_high64(a, b), a * b), truexp_join128(0, c));
}

TRUEXP_APART truexp_w128 truexp_mul_high128(truexp_w128 a, truexp_w128 b) {
    const truexp_w128 first = truexp_widening128(a.high, b.low, truexp_mul_high64(a.low, b.low));
    const truexp_w128 second = truexp_widening128(a.low, b.high, first.low);
    return truexp_add128(truexp_widening128(a.high, b.high, first.high), truexp_join128(0, second.high));
}

