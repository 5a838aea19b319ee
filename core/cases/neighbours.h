#pragma once

// The problems that learners meet next. Each counts paths of a walk, modulo a prime.

#include <knightfall/question.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

inline constexpr std::int64_t judgesModulus = 1'000'000'007;

/// To add one, give it a row in neighbours.cpp, and an example file with its number in the name.
struct Neighbour {
    struct Parameter {
        std::string_view name;
        int least = 0;
        int most = 0;
    };
    /// A value for each parameter.
    using Numbers = std::vector<int>;

    /// LeetCode's.
    int number = 0;
    std::string_view function;
    std::vector<Parameter> parameters;
    Ask ask = Ask::OnBoard;
    Scenario (*walk)(const Numbers&) = nullptr;
    /// The cases that a solution is tried on, smallest first.
    std::vector<Numbers> (*trials)() = nullptr;

    /// Throws `InputError` if a number is outside the problem's limits.
    [[nodiscard]] Scenario scenarioOf(const Numbers& numbers) const;
    /// Before the modulus is taken.
    [[nodiscard]] mpz_class pathsOf(const Numbers& numbers) const;
    /// `m = 2, n = 2, …`
    [[nodiscard]] std::string textOf(const Numbers& numbers) const;
};

/// They live as long as the program does.
[[nodiscard]] std::span<const Neighbour> neighbours();

} // namespace knightfall
