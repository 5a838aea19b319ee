#pragma once

// All that a lesson's picture and words depend on.

#include "core/method/call_tree.h"
#include "core/method/practice.h"

#include <memory>
#include <variant>

namespace knightfall {

/// A learner's go at the square that is being filled.
struct Exercise {
    std::set<Square> picks{};
    /// Empty until an answer is given.
    std::optional<Marking> marking{};
};

struct TableScene {
    std::shared_ptr<const TableTrace> trace{};
    int stepNumber = 0;
    /// Only in practice, and only while a square is being filled.
    std::optional<Exercise> exercise{};
    /// Holds back the value that the step works out, but not where it comes from, so that a class can guess.
    bool withheld = false;

    [[nodiscard]] TableStep step() const { return trace->step(stepNumber); }
    /// Whether the square's value and sources must not be shown.
    [[nodiscard]] bool isHidden() const { return exercise && !exercise->marking; }
    [[nodiscard]] bool hidesValue() const { return isHidden() || (withheld && stepNumber > 0); }
    /// The move of the right-hand table. The left-hand one is a move earlier.
    [[nodiscard]] int newMove() const { return std::max(step().move, 1); }
};

struct CallScene {
    std::shared_ptr<const CallTree> tree{};
    CallStep step{};
    /// Holds back what the step's call returns.
    bool withheld = false;
};

using LessonScene = std::variant<TableScene, CallScene>;

} // namespace knightfall
