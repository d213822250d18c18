// The installed headers need no library, and the user's own product is not fused with a sum.
#include <truexp.hpp>
#include <truexp_inline.h>

int main() {
    volatile float hidden = 0.1f;
    const float x = hidden, square = hidden = x * x;
    float y[1];
    truexp::transform(&x, y, 1, [](auto v) { return truexp::exp(v); });
    const float error = truexp::max(x, 0) * x - square;
    return y[0] != truexp_inline_exp_f32(x) || error != 0;
}
