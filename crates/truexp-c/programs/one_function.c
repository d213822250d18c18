/* The least that a program can ask of the library. */
#include <truexp.h>

int main(void) { return truexp_exp_f64(1) != 0x1.5bf0a8b145769p+1; }
