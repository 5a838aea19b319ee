#pragma once

// How people write a piece's own moves. The parsers behave as those of notation.h do.

#include "core/scenario/moves.h"
#include "core/scenario/notation.h"
#include "core/scenario/weight_review.h"

namespace knightfall {

inline constexpr std::array<Named<Offset>, 5> moveNames{
    {{"left", {0, -1}}, {"right", {0, 1}}, {"up", {-1, 0}}, {"down", {1, 0}}, {"rest", {0, 0}}}};

/// `right` or `-1,2`
[[nodiscard]] Offset parseMove(std::string_view what, std::string_view text);
/// `MOVE` or `MOVE:WEIGHT`, such as `right:0.6` or `-1,2`. Without a weight, it weighs 1.
[[nodiscard]] Step parseStep(std::string_view what, std::string_view text);

/// Parses each text as a step, and has `review` check the weights.
[[nodiscard]] std::vector<Step> parseSteps(std::string_view what, std::span<const std::string> texts,
                                           WeightReview& review);

/// The move `offset` with the weight `3`, `0.6`, `60%` or `2/3`, in lowest terms. It is exact, except that a
/// decimal is rounded to 17 places where that keeps 12 of its digits.
[[nodiscard]] Step parseWeight(std::string_view what, std::string_view text, Offset offset);

/// A name from `moveNames`, or else `-1,2`.
[[nodiscard]] std::string toText(Offset offset);
/// Reads back through `parseStep()`. The weight is always written, so that no list of steps is ambiguous.
[[nodiscard]] std::string toText(const Step& step);

/// `0.6` if a short decimal is exact, and otherwise `2/3`. Both numbers must be above 0.
[[nodiscard]] std::string ratioText(Weight numerator, Weight denominator);

} // namespace knightfall
