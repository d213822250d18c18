/* Stands in for Rust's reports of a panic and of a failed allocation, which would bring the code
 * for backtraces into every program. Neither can return to C. */
#include <stdio.h>
#include <stdlib.h>

void give_up(void) {
    fputs("truexp: out of memory, or an internal error\n", stderr);
    abort();
}
