// Calls a learner's function for each case. The compiler is told its name, its class and its arguments.

// What LeetCode includes unasked.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

#include "cases.inc"

using namespace std;

// It stays incomplete if the solution is a plain function.
class KNIGHTFALL_CLASS;

// These are named before the solution, so that its macros cannot change them.
namespace harness {
using Whole = int;
using Answer = double;
} // namespace harness

#define main mainOfTheSolution
#include "solution.cpp"
#undef main

#ifndef KNIGHTFALL_ALONE

namespace harness {

template <typename Class, typename Number>
Answer call(const Number* numbers)
{
    Answer answer = 0;
    if constexpr (requires { sizeof(Class); })
        answer = std::make_unique<Class>()->KNIGHTFALL_FUNCTION(KNIGHTFALL_ARGUMENTS);
    else
        answer = KNIGHTFALL_FUNCTION(KNIGHTFALL_ARGUMENTS);
    std::cout.flush();
    return answer;
}

} // namespace harness

harness::Whole main()
{
    return answerEachCase(harness::call<KNIGHTFALL_CLASS, harness::Whole>);
}

#endif
