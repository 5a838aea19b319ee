#pragma once

// The bottom-up lesson: two tables side by side, and the arithmetic beneath them.

#include "core/method/practice.h"
#include "ui/method/program.h"
#include "ui/paint/grid_painter.h"

#include <QPainter>

namespace knightfall {

/// A learner's go at the square that is being filled.
struct Exercise {
    std::set<Square> picks{};
    /// Empty until an answer is given.
    std::optional<Marking> marking{};
};

/// All that the picture depends on.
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

struct TableLayout {
    Grid before;
    Grid after;
    QRectF arithmetic;

    [[nodiscard]] static TableLayout within(const ProgramRoom& room, int side);
};

/// What is read and what is written have these colours, in the tables, the arithmetic and the program alike.
[[nodiscard]] QColor readColor(const Colors& colors);
[[nodiscard]] QColor writtenColor(const Colors& colors);

/// While the scene is hidden, nothing that is painted depends on the square's value.
void paintTables(QPainter& painter, const TableLayout& layout, const TableScene& scene, const Style& style);

} // namespace knightfall
