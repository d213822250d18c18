/* The members of libtruexp.a share one choice of back end, so the variable is read once. */
#include <truexp.h>

#include "check.h"

static volatile int reads;

char *getenv(const char *name) {
    reads += !strcmp(name, "TRUEXP_BACKEND");
    return NULL;
}

int main(void) {
    float x[] = {1, 2};
    truexp_exp_f32_array(x, x, 2);
    truexp_fast_sin_f32_array(x, x, 2);
    truexp_softmax_f32_array(x, x, 2);
    CHECK(reads == 1, "%d reads", reads);
}
