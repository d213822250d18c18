/* A loop that GCC vectorises over each of libtruexp's scalar functions. */
#include <truexp.h>

#include "arity.h"

#define FUNCTION LOOP
#include "functions.h"
