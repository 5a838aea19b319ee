#pragma once

// How people write a piece's own moves. The parsers behave as those of notation.h do.

#include "core/model/moves.h"
#include "core/model/notation.h"

namespace knightfall {

inline constexpr std::array<Named<Offset>, 5> moveNames{
    {{"left", {0, -1}}, {"right", {0, 1}}, {"up", {-1, 0}}, {"down", {1, 0}}, {"rest", {0, 0}}}};

/// `MOVE` or `MOVE:WEIGHT`, such as `right:0.6` or `-1,2`.
[[nodiscard]] Step parseStep(std::string_view what, std::string_view text);

/// The move `offset` with the weight `3`, `0.6`, `60%` or `2/3`, taken exactly and in lowest terms.
[[nodiscard]] Step parseWeight(std::string_view what, std::string_view text, Offset offset);

/// A name from `moveNames`, or else `-1,2`.
[[nodiscard]] std::string toText(Offset offset);
/// Reads back through `parseStep()`. A weight of 1 is left out.
[[nodiscard]] std::string toText(const Step& step);

/// `0.6` if a short decimal is exact, and otherwise `2/3`. Both must be above 0.
[[nodiscard]] std::string ratioText(Weight numerator, Weight denominator);

} // namespace knightfall
