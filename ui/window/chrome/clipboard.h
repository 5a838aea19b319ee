#pragma once

// Copy and paste. Each says what it did, or why it did nothing, through the workspace's notice.

#include "ui/render/paint/board_geometry.h"

namespace knightfall {

struct Session;

/// The figure that Export PNG would write.
void copyPicture(Session& session);

enum class AnswerForm { Decimal, Fraction, Paths };

/// The leading total, with all its digits.
void copyAnswer(Session& session, AnswerForm form);

/// The shown values of `range`, or of the whole board, as a spreadsheet pastes them.
void copyTable(Session& session, std::optional<SquareRange> range = {});

/// Loads the classic case on the clipboard, if there is one, at its last move.
void pasteCase(Session& session);

} // namespace knightfall
