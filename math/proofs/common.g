// Included by every proof, after the C preprocessor has been given KERNEL, the traced kernel.
//
// A proof names the kernel's values by writing their formulas again. Gappa takes equal formulas to
// be one value, and every goal is about the trace, so a proof fails if the two drift apart.
#include "facts.h"
#include KERNEL

#ifdef UNFUSED
#define MUL_ADD(a, b, c) rnd(rnd(a * b) + c)
#else
#define MUL_ADD(a, b, c) rnd(a * b + c)
#endif
