/* glibc's other names reach the drop-in, even from a program that asks for one of glibc's versions.
 * other_names.h has a line NAME(type, the standard name, TAKE, a number, "name@version") for each. */
#define _GNU_SOURCE
#include "check.h"
#include "in_drop_in.h"

#define NAME(type, standard, TAKE, number, versioned) \
    type other_##number(TAKE(type, type));            \
    __asm__(".symver other_" #number ", " versioned);
#include "other_names.h"
#undef NAME

int main(void) {
#define NAME(type, standard, TAKE, number, versioned)                                 \
    CHECK(is_in_drop_in(other_##number), versioned " is glibc's");                    \
    for (int i = 0; i < 300; i++) {                                                   \
        type x[] = {input(i, sizeof(type) == 4), second_input(i, sizeof(type) == 4)}; \
        type y = other_##number(TAKE(x[0], x[1]));                                    \
        CHECK(same(y, standard(TAKE(x[0], x[1]))), versioned " of %a", x[0]);         \
    }
#include "other_names.h"
}
