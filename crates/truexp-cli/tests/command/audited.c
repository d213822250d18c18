/* Functions for `truexp audit` to find fault with. */
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns the least normal number where smaller results belong, and loses NaN. */
float clamped(float x) { return (float)exp(fmaxf(x, -87.0f)); }

void input_first(const double *x, double *y, size_t n) {
    for (size_t i = 0; i < n; i++) y[i] = exp(x[i]);
}
void output_first(double *y, const double *x, int n) { input_first(x, y, n); }
void count_first(size_t n, const double *x, double *y) { input_first(x, y, n); }

float narrowed(float x) { return (float)exp(x); }

#ifdef FLUSH
/* As GCC 12 adds to a library that is linked with -ffast-math. */
__attribute__((constructor)) static void flush(void) {
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
}
#endif

float exits(float x) {
    if (x > 40) exit(0);
    return narrowed(x);
}
float crashes(float x) { return x > 40 ? *(volatile float *)0 : narrowed(x); }
float hangs(float x) {
    for (volatile int forever = x > 40; forever;) {}
    return narrowed(x);
}
float prints(float x) {
    puts("here");
    return narrowed(x);
}
void needs_room(const float *x, float *y, size_t n) {
    if (n > 1) raise(SIGABRT);
    *y = narrowed(*x);
}
