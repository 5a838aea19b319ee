#pragma once

// The three problems of LeetCode that are walks: 688, 576 and 935.

#include "core/cases/batch.h"

#include <knightfall/question.h>

#include <span>
#include <string>
#include <vector>

namespace knightfall {

/// The problems that count paths want the count modulo this.
inline constexpr std::int64_t judgesModulus = 1'000'000'007;

/// A new problem needs a row in problems.cpp, its cases in core/mistakes/trial.cpp, and an example file with
/// its number in the name.
struct Problem {
    /// What a parameter of the problem's function stands for.
    enum class Quantity {
        Side,
        Rows,
        Columns,
        Moves,
        /// One more than the moves.
        Digits,
        StartRow,
        StartColumn,
    };

    struct Parameter {
        std::string_view name;
        Quantity quantity = Quantity::Moves;
        int least = 0;
        int most = 0;
    };

    /// The problem's number at LeetCode.
    int number = 0;
    std::string_view title;
    std::string_view function;
    std::vector<Parameter> parameters;
    /// The walk, before the parameters give it a board, moves or a start.
    Scenario walk;
    /// What the problem asks, before any modulus is taken.
    Question question;

    [[nodiscard]] bool countsPaths() const { return question.tally == Tally::Paths; }
    [[nodiscard]] bool has(Quantity quantity) const;
};

/// The problems live as long as the program does. The first is `classicProblem()`.
[[nodiscard]] std::span<const Problem> problems();

/// LeetCode 688.
[[nodiscard]] const Problem& classicProblem();

/// One case of one of the problems.
struct ProblemCase {
    const Problem* problem = &classicProblem();
    Board board{};
    int moves = 0;
    /// The start is 0,0 if the problem has no parameters for it.
    Square start{};

    [[nodiscard]] static ProblemCase of(const Case& classic);
    /// `numbers` has one for each parameter. Throws `InputError` if one is outside its limits.
    [[nodiscard]] static ProblemCase of(const Problem& problem, std::span<const int> numbers);

    [[nodiscard]] bool isClassic() const { return problem == &classicProblem(); }
    /// The case must be a classic one.
    [[nodiscard]] Case classic() const { return {board.rows, moves, start}; }

    [[nodiscard]] int valueOf(Problem::Quantity quantity) const;
    [[nodiscard]] Scenario scenario() const;
    /// The parameters with their values, as in `m = 2, n = 2, …`.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const ProblemCase&, const ProblemCase&) = default;
};

/// The case of `problem` that keeps as much as it can of the scenario's board, moves and start.
[[nodiscard]] ProblemCase nearestCase(const Problem& problem, const Scenario& scenario);

/// The case that the scenario is, or else the nearest classic one.
[[nodiscard]] ProblemCase nearestCase(const Scenario& scenario);

} // namespace knightfall
