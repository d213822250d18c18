/* truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
 * Generated from the library's list of functions. Do not edit. MIT OR Apache-2.0.
 *
 * No result depends on the rounding mode or on flush-to-zero, and no function sets errno.
 *
 * An array function reads n elements at x and writes n at y, or rows * columns in row-major order.
 * One of two arguments reads at x and y, and writes at out. _array_scalar takes one y for all
 * elements, and _scalar_array one x.
 * Inputs and output may be the same or overlap: the results are for the input as it was before the call.
 * With a null pointer nothing is written, and a returned value is NaN unless n is 0. */
#ifndef TRUEXP_H
#define TRUEXP_H

#include <stddef.h>

/* Lets GCC vectorise a loop over a scalar function, through the library's vector variants. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__ELF__)
#define TRUEXP_SCALAR __attribute__((__const__, __nothrow__, __simd__("notinbranch")))
#elif defined(__GNUC__)
#define TRUEXP_SCALAR __attribute__((__const__, __nothrow__))
#else
#define TRUEXP_SCALAR
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Any other value gives NaN. */
typedef enum truexp_rounding {
    TRUEXP_NEAREST = 0,
    TRUEXP_UP = 1,
    TRUEXP_DOWN = 2,
    TRUEXP_TOWARD_ZERO = 3
} truexp_rounding;

/* Shares each later array call of 131,072 elements or more among n threads, from 1 to 1024, with the
 * same bits. The default is 1. Returns 0, or -1 if n is out of range or the threads cannot be started. */
int truexp_set_num_threads(int n);
int truexp_get_num_threads(void);

@DECLARATIONS@
#ifdef __cplusplus
}
#endif

#endif
