/* Functions for `truexp audit` to find fault with. */
#include <math.h>
#include <stddef.h>

/* Returns the least normal number where smaller results belong, and loses NaN. */
float clamped(float x) { return (float)exp(fmaxf(x, -87.0f)); }

void input_first(const double *x, double *y, size_t n) {
    for (size_t i = 0; i < n; i++) y[i] = exp(x[i]);
}
void output_first(double *y, const double *x, int n) { input_first(x, y, n); }
void count_first(size_t n, const double *x, double *y) { input_first(x, y, n); }
