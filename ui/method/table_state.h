#pragma once

#include "core/method/practice.h"

#include <memory>

namespace knightfall {

/// A learner's attempt at a question about the step.
struct Exercise {
    Quiz quiz = Quiz::Result;
    std::set<Square> picks{};
    /// How the latest answer was marked.
    std::optional<Marking> marking{};
    /// True after a right answer, or a second wrong one.
    bool isOver = false;
};

/// All that the words and the picture of a program with tables depend on.
struct TableState {
    std::shared_ptr<const TableTrace> trace{};
    int stepNumber = 0;
    /// Only in practice, and only at a step that fills.
    std::optional<Exercise> exercise{};
    /// Holds back the value that the step works out, but not where it comes from, so that a class can guess.
    bool withheld = false;

    [[nodiscard]] TableStep step() const { return trace->step(stepNumber); }
    [[nodiscard]] bool pushes() const { return trace->form() == Form::Push; }
    /// Whether a question is waiting for its answer.
    [[nodiscard]] bool isHidden() const { return exercise && !exercise->isOver; }
    /// The jumps are the hint after a first wrong answer.
    [[nodiscard]] bool hidesJumps() const { return exercise && !exercise->marking; }
    [[nodiscard]] bool hidesValue() const { return isHidden() || (withheld && stepNumber > 0); }
    /// The moves whose tables `after` and `before` hold. They are the same once the tables have been swapped.
    [[nodiscard]] int moveOfAfter() const { return std::max(step().move, 1); }
    [[nodiscard]] int moveOfBefore() const
    {
        return step().kind == TableStep::Kind::Fill ? step().move - 1 : step().move;
    }
};

} // namespace knightfall
