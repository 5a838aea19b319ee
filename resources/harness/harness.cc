// Calls a learner's solution for each line of cases.txt, and writes a line for each to answers.txt.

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

using namespace std;

class Solution;

namespace harness {

// These are written before the solution, so that its macros cannot change them.
using Whole = int;
using Chance = double;

template <typename Solve>
int run(Solve solve)
{
    std::FILE* cases = std::fopen("cases.txt", "r");
    std::FILE* answers = std::fopen("answers.txt", "a");
    std::fputs("ready\n", answers);
    std::fflush(answers);
    for (int n, k, row, column; std::fscanf(cases, "%d %d %d %d", &n, &k, &row, &column) == 4;) {
        try {
            std::fprintf(answers, "%.17g\n", solve(n, k, row, column));
        } catch (const std::exception& error) {
            std::fprintf(answers, "error %.*s\n", static_cast<int>(std::strcspn(error.what(), "\n")), error.what());
        }
        std::fflush(answers);
    }
    return 0;
}

} // namespace harness

#define main mainOfTheSolution
#include "solution.cpp"
#undef main

namespace harness {

template <typename Class, typename Number>
Chance call(Number side, Number moves, Number row, Number column)
{
    if constexpr (requires { sizeof(Class); })
        return std::make_unique<Class>()->knightProbability(side, moves, row, column);
    else
        return knightProbability(side, moves, row, column);
}

} // namespace harness

harness::Whole main()
{
    return harness::run(harness::call<Solution, harness::Whole>);
}
