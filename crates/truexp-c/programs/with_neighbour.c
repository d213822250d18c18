/* Calls libtruexp.a and neighbour.rs. */
#include <truexp.h>

int neighbour_catches_a_panic(void);

int main(void) {
    /* An output that overlaps the input takes Rust's allocator. */
    double x[] = {3, 4};
    truexp_logsumexp_f64_rows(x, x, 2, 1);
    return !(neighbour_catches_a_panic() && x[1] == 4);
}
