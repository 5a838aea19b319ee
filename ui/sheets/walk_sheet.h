#pragma once

#include "ui/picture/comparison.h"
#include "ui/picture/explanation.h"
#include "ui/sheets/sheet.h"
#include "ui/sheets/walk_layout.h"

#include <knightfall/simulation.h>

#include <QPalette>

namespace knightfall {

struct WalkSheetOptions {
    SheetSize size{};
    /// Set for the screen. An export has fixed colours.
    std::optional<QPalette> palette{};
    /// Whether to show the chart, if the walk has one.
    bool chart = false;
    /// The one part to show. Without one, the sheet has all its parts.
    std::optional<SheetPart> only{};
    /// The pin is passed over if the picture does not show its square.
    std::optional<Pin> pin{};
    /// Leaves out the answer, the result of the sum, and all that would give them away.
    bool hidesAnswer = false;
    /// A simulation of walk A, for the chart. It may be null.
    std::shared_ptr<const Simulation> simulation{};
};

/// One move of a walk, or of two, with its question and answer: for presenting and for export alike.
///
/// Without a height it is a figure, whose height follows the board's shape. That does not depend on the move,
/// so the moves of one walk line up in an animation. Two boards, or a sum, always make a slide.
[[nodiscard]] Sheet walkSheet(const Pictures& pictures, const WalkSheetOptions& options = {});

} // namespace knightfall
