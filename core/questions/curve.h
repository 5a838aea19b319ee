#pragma once

// Numbers that take many walks, or a walk and its long run, and are shown as a line.

#include "core/questions/answerer.h"
#include "core/scenario/variation.h"

#include <knightfall/question.h>

#include <functional>
#include <optional>
#include <vector>

namespace knightfall {

/// One question, to be asked while a number of the scenario varies.
struct VariedQuestion {
    struct Case {
        Scenario scenario;
        Question question;
    };

    Variation variation;
    Question question;
    /// Whether the question's squares are the starts, wherever those come to be.
    bool isAboutTheStart = false;
    Digits digits = Digits::Decimals;

    /// Throws an `InputError` that names the value, if the scenario cannot take it or be asked that.
    [[nodiscard]] Case at(int value, const Scenario& scenario) const;
    /// Throws what `at()` would throw for any of the values.
    void validateFor(const Scenario& scenario) const;
    /// Answers for each value in turn, as `Answerer::answerIfAny()` does. Refusals come before any work.
    void forEachAnswer(const Scenario& scenario, const Progress& progress,
                       const std::function<void(int value, const Answer&)>& visit) const;

    friend bool operator==(const VariedQuestion&, const VariedQuestion&) = default;
};

struct Curve {
    struct Point {
        double place = 0;
        Amount amount;
    };

    /// From left to right.
    std::vector<Point> points{};
    /// The point of the scenario as it is, if that has a place on the curve.
    std::optional<Point> present{};
    /// The number of moves in the curve's scenario.
    int moves = 0;
    bool isComplete = false;
};

/// The answer for each value; where it has no meaning, there is no point. `onPoint` may be empty, and gets
/// the curve so far. Every refusal of `VariedQuestion::at()` comes before any work.
[[nodiscard]] Curve curveOfAnswers(const Scenario& scenario, const VariedQuestion& varied,
                                   const Progress& progress,
                                   const std::function<void(const Curve&)>& onPoint = {});

/// For up to a thousand moves from 0 to the last, the total variation distance between the layer and the
/// long-run shares: half the sum of their differences. Throws what `longRunShares()` throws.
[[nodiscard]] Curve distancesFromStationary(const Scenario& scenario, const Progress& progress);

} // namespace knightfall
