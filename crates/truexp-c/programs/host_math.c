/* A program that links truexp still gets the C library's other functions. */
#include <errno.h>
#include <truexp.h>

#include "check.h"

int main(void) {
    volatile double minus_one = -1, zero = 0;
    CHECK(truexp_exp_f64(zero) == 1, "truexp is linked");
    errno = 0;
    CHECK(isnan(sqrt(minus_one)) && errno == EDOM, "sqrt");
    errno = 0;
    CHECK(isnan(fmod(minus_one, zero)) && errno == EDOM, "fmod");
    for (int i = 0; i < 1000; i++) printf("%a %a\n", cbrt(input(i, 0)), fma(input(i, 0), 0.1, minus_one));
}
