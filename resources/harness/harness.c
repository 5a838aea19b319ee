/* Calls a learner's function for each case. The compiler is told its name and its arguments. */

/* What LeetCode includes unasked. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "cases.inc"

/* These are named before the solution, so that its macros cannot change them. */
typedef int HarnessWhole;
typedef double HarnessAnswer;

#define main mainOfTheSolution
#include "solution.c"
#undef main

#ifndef KNIGHTFALL_ALONE

static HarnessAnswer callTheSolution(const HarnessWhole* numbers)
{
    return KNIGHTFALL_FUNCTION(KNIGHTFALL_ARGUMENTS);
}

HarnessWhole main(void)
{
    return answerEachCase(callTheSolution);
}

#endif
