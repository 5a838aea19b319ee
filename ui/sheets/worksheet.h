#pragma once

#include "ui/paint/grid_painter.h"
#include "ui/picture/picture.h"
#include "ui/sheets/sheet.h"

#include <knightfall/scenario.h>

namespace knightfall {

namespace limits {
/// The most squares that leave room to write in.
inline constexpr Board worksheetSquares{13, 16};
} // namespace limits

/// The squares that a worksheet of that move shows: the board, or if that is too large and the map is of the
/// walk from the start, those in reach. Throws `InputError` if they are too many, if the rules are too long
/// to print, or if there is no layer before.
[[nodiscard]] Region worksheetRegion(const Scenario& scenario, const ViewOptions& view, int move);

enum class WorksheetPage { Task, Key };

/// A page in black and white, on which a learner works out one layer from the one before. Without a height,
/// it is A4, on its side for a line of squares. Nothing on the task's page depends on a blank's value, except
/// a factor that all values share.
[[nodiscard]] Sheet worksheet(SharedPicture picture, const std::set<Square>& blanks, WorksheetPage page,
                              SheetSize size);

/// Where the layer to fill in lies on a worksheet of `picture`.
[[nodiscard]] Grid gridToFill(const Sheet& worksheet, const Picture& picture);

} // namespace knightfall
