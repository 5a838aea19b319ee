#pragma once

// How the whole of a walk's mass is divided at the shown move.

#include "ui/picture/picture.h"

#include <vector>

namespace knightfall {

/// One part of the 100% that a move leaves.
struct Portion {
    enum class Kind { OnBoard, LostThisMove, LostBefore, Reached };

    Kind kind;
    QString name;
    Amount amount;
    QString text{};
};

/// The parts that this walk has at some move. Empty if everything always stays on the board, if the question
/// has no last move, or if it counts paths: those that have ended are shorter than those that go on, so they
/// are no parts of one whole.
[[nodiscard]] std::vector<Portion> portionsOf(const Picture& picture);

/// What the shown move did.
struct Ledger {
    QString title{};
    /// What was on the board before the move, what the move has ended, and what is left. Move 0, and a move
    /// that ends no walk, have only the last.
    std::vector<Portion> lines{};
    /// Whether the first line is the sum of the others even in the rounded digits that are shown.
    bool addsUpAsWritten = true;
};

/// The ledger has no lines if everything always stays on the board, or if the picture is alike at every move.
[[nodiscard]] Ledger ledgerOf(const Picture& picture);

/// The title of `ledger` while its move is under way: `Move 4: 13.82% is leaving, 62.11% → 48.29%`.
[[nodiscard]] QString titleUnderWay(const Ledger& ledger, int move);

} // namespace knightfall
