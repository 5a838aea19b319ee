#pragma once

// What the window and the exports call things, so that both say the same.

#include "ui/render/frame/frame.h"
#include "ui/render/text/number_text.h"

#include <vector>

namespace knightfall {

/// `4,4 (e4)`, or `4,4` where there is no chess name.
[[nodiscard]] QString squareName(Square square, Board board);
/// `5×12`
[[nodiscard]] QString boardName(Board board);
/// `Knight`, `Leaper 2,5`
[[nodiscard]] QString pieceName(Piece piece);

[[nodiscard]] QString edgeName(EdgeRule edge);
/// One line, in lower case.
[[nodiscard]] QString edgeMeaning(EdgeRule edge);

[[nodiscard]] QString mapName(Map map);
/// One line that says what the frame's colours stand for.
[[nodiscard]] QString mapMeaning(const Frame& frame);

/// `Knight on 8×8 from 4,4 (e4)`
[[nodiscard]] QString walkTitle(const Scenario& scenario);

/// One part of the 100% that a move leaves.
struct Share {
    enum class Kind { Reached, OnBoard, LostThisMove, LostBefore };

    Kind kind;
    QString name;
    Chance chance;
};

/// The parts that the rules allow, the leading one first: reached if there are goals, else on the board.
[[nodiscard]] std::vector<Share> sharesOf(const Frame& frame);

/// What the leading share is: `Still on the board`.
[[nodiscard]] QString headlineName(const Frame& frame);

} // namespace knightfall
