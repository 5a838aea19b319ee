#pragma once

// Two mistakes at once.

#include "core/mistakes/suspects/suspects.h"

namespace knightfall {

/// Whether it answers 0 whenever k is 0, though not always. That needs no model.
[[nodiscard]] bool losesWithoutAMove(std::span<const Attempt> attempts);

/// A mistake outside the loops, which can be taken out of a solution's answers. What is left has only the
/// other.
struct Correction {
    Mistake mistake = Mistake::MoveTooMany;
    /// What the solution has really worked out. Empty where that cannot be told.
    std::function<std::optional<Attempt>(const Attempt&)> ofOne;

    /// Empty if the answers do not suggest this mistake.
    [[nodiscard]] std::vector<Attempt> of(std::span<const Attempt> attempts) const;
};

[[nodiscard]] std::vector<Correction> corrections();

/// Calls `visit` for each model of two mistakes inside the loops: a slip in the list of moves, a wrong edge,
/// and a table that is misused. There are tens of thousands.
void forEachLoopPair(
    const std::function<void(const Diagnosis&, const Diagnosis&, const MistakeModel&)>& visit);

} // namespace knightfall
