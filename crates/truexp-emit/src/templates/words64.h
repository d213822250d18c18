/* Comparisons of patterns as signed integers. */
TRUEXP_INLINE int truexp_below32(truexp_w32 a, truexp_w32 b) { return (a ^ 0x80000000u) < (b ^ 0x80000000u); }
TRUEXP_INLINE int truexp_below64(truexp_w64 a, truexp_w64 b) {
    return (a ^ TRUEXP_U64(0x8000000000000000)) < (b ^ TRUEXP_U64(0x8000000000000000));
}

/* The lesser pattern, as signed integers and as unsigned ones. */
TRUEXP_INLINE truexp_w32 truexp_min32(int a, int b) { return a < b ? a : b; }
TRUEXP_INLINE truexp_w64 truexp_min64(truexp_s64 a, truexp_s64 b) { return a < b ? a : b; }
TRUEXP_INLINE truexp_w32 truexp_umin32(truexp_w32 a, truexp_w32 b) { return a < b ? a : b; }
TRUEXP_INLINE truexp_w64 truexp_umin64(truexp_w64 a, truexp_w64 b) { return a < b ? a : b; }

/* The values of patterns as signed integers. Their fraction bits are clear. */
TRUEXP_INLINE float truexp_integer_value32(truexp_w32 a) { return (float)(int)a; }

/* The integer path's words. A truth value is all ones or all zeros. */
TRUEXP_INLINE truexp_w64 truexp_not64(truexp_w64 a) { return ~a; }
TRUEXP_INLINE truexp_w64 truexp_carry64(truexp_w64 a, truexp_w64 b) { return a + b < a; }
TRUEXP_INLINE truexp_w64 truexp_shl64(truexp_w64 a, truexp_w64 by) { return by < 64 ? a << by : 0; }
TRUEXP_INLINE truexp_w64 truexp_shr64(truexp_w64 a, truexp_w64 by) { return by < 64 ? a >> by : 0; }
TRUEXP_INLINE truexp_w64 truexp_sign64(truexp_w64 a) { return 0 - (a >> 63); }
TRUEXP_INLINE truexp_w64 truexp_is_zero64(truexp_w64 a) { return 0 - (truexp_w64)(a == 0); }
TRUEXP_INLINE truexp_w64 truexp_choose64(truexp_w64 truth, truexp_w64 yes, truexp_w64 no) { return truth ? yes : no; }

