// Included by every proof, after the C preprocessor has been given KERNEL, the traced kernel.
//
// A proof names the kernel's values by writing their formulas again. Gappa takes equal formulas to
// be one value, and every goal is about the trace, so a proof fails if the two drift apart.
#include "facts/bases.h"
#include "facts/exact.h"
#include "facts/fast.h"
#include KERNEL

#define JOIN_NOW(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_NOW(a, b, c)

// A fact about the base, for which BASE is EXP, EXP2 or EXP10.
#define OF_BASE(name) JOIN(BASE, _, name)
#define EXP_NUMBER 0
#define EXP2_NUMBER 2
#define EXP10_NUMBER 10

#ifdef UNFUSED
#define MUL_ADD(a, b, c) rnd(rnd(a * b) + c)
#else
#define MUL_ADD(a, b, c) rnd(a * b + c)
#endif

// The reduction is exact for one of two reasons, and each proof runs once for either: a small x
// has n = 0, and a larger one has few enough fraction bits.
#ifdef SMALL
#define SIZE_OF_X(split) |x| <= split
#define IS_EXACT(f, formula) n in [0, 0]
#else
#define SIZE_OF_X(split) |x| in [split, 1b20]
#define IS_EXACT(f, formula) f - (formula) in [0, 0]
#endif

// An x so small that its n is 0, with 256 steps an octave.
#if OF_BASE(NUMBER) == 10
#define WITHIN_A_STEP 1b-11
#elif OF_BASE(NUMBER) == 2
#define WITHIN_A_STEP 1b-9
#else
#define WITHIN_A_STEP 1b-10
#endif
