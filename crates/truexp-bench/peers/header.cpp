// Each function of the emitted C header, in a plain loop.
#include "../../../include/truexp_inline.h"
#include "peer.h"

#define LOOP(name, Float)                                                                   \
    extern "C" void peer_##name(const Float *__restrict x, Float *__restrict y, size_t n) { \
        for (size_t i = 0; i < n; i++) y[i] = truexp_inline_##name(x[i]);                   \
    }
#define BOTH(name) LOOP(name##_f32, float) LOOP(name##_f64, double)
#define FAMILY(name) BOTH(name) BOTH(fast_##name) LOOP(approx_##name##_f32, float)
#define SINGLE(name) LOOP(name##_f32, float) LOOP(fast_##name##_f32, float) LOOP(approx_##name##_f32, float)
FAMILY(exp) FAMILY(exp2) FAMILY(exp10) FAMILY(expm1) SINGLE(sin) SINGLE(cos) BOTH(gaussian) BOTH(sigmoid)
