#pragma once

// Two mistakes at once.

#include "core/mistakes/suspects/suspects.h"

namespace knightfall {

/// Whether the solution answers 0 whenever k is 0, and more than 0 in some other case. This needs no model.
[[nodiscard]] bool losesWithoutAMove(std::span<const Attempt> attempts);

/// A mistake outside the loops, which can be undone in a solution's answers to lay bare its second mistake.
struct Correction {
    Mistake mistake = Mistake::MoveTooMany;
    /// One attempt with the mistake undone. Empty where the attempt does not allow that.
    std::function<std::optional<Attempt>(const Attempt&)> ofOne;

    /// The attempts with the mistake undone. Empty if the answers do not suggest this mistake.
    [[nodiscard]] std::vector<Attempt> of(std::span<const Attempt> attempts) const;
};

[[nodiscard]] std::vector<Correction> corrections();

/// Calls `visit` for each model of two mistakes inside the loops: a slip in the list of moves, a wrong edge,
/// and a table that is misused. There are tens of thousands.
void forEachLoopPair(
    const std::function<void(const Diagnosis&, const Diagnosis&, const MistakeModel&)>& visit);

} // namespace knightfall
